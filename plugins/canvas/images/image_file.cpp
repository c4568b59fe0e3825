#include "images/image_file.hpp"

#include "images/jpeg.hpp"
#include "images/png.hpp"

#include <array>

namespace tenon::canvas {

Bitmap read_image(const fs::path& file) {
    return loading("image", file, [&] {
        const Stream stream = open_file(file);
        std::array<char, 8> bytes{};
        const std::string_view start(bytes.data(),
                                     std::fread(bytes.data(), 1, bytes.size(), stream.get()));
        std::rewind(stream.get());
        if (start == "\x89PNG\r\n\x1A\n") {
            return read_png(stream.get());
        }
        if (start.starts_with("\xFF\xD8\xFF")) {
            return read_jpeg(stream.get());
        }
        throw Error("it does not start as a PNG or a JPEG does. Export it as one, and copy it as "
                    "binary");
    });
}

} // namespace tenon::canvas
