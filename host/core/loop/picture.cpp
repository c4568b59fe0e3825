#include "core/loop/picture.hpp"

#include "core/report.hpp"

#include <png.h>

#include <algorithm>

namespace tenon::host {

std::string encode_png(const Picture& picture) {
    std::vector<uint8_t> opaque(picture.pixels.size() / 4 * 3);
    for (size_t pixel = 0; pixel < opaque.size() / 3; ++pixel) {
        std::copy_n(&picture.pixels[4 * pixel], 3, &opaque[3 * pixel]);
    }

    png_image image{};
    image.version = PNG_IMAGE_VERSION;
    image.width = static_cast<png_uint_32>(picture.width);
    image.height = static_cast<png_uint_32>(picture.height);
    image.format = PNG_FORMAT_RGB;
    image.flags = PNG_IMAGE_FLAG_FAST;
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(image);
    std::string bytes(size, '\0');
    if (png_image_write_to_memory(&image, bytes.data(), &size, 0, opaque.data(), 0, nullptr) == 0) {
        throw failure("cannot encode the screenshot: {}", image.message);
    }
    bytes.resize(size);
    return bytes;
}

} // namespace tenon::host
