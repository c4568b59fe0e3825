#include "common/paintings.hpp"

#include <png.h>

#include <filesystem>
#include <stdexcept>

namespace bench {

bench_image Paintings::make(const std::string& name, int width, int height,
                            const std::function<Pixel(int, int)>& painter) {
    std::vector<Pixel>& pixels = pixels_.emplace_back();
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < width; ++x) {
            pixels.push_back(painter(x, y));
        }
    }
    const std::string& file =
        files_.emplace_back(std::getenv("BENCH_IMAGES") + ("/" + name) + ".png");
    png_image image{};
    image.version = PNG_IMAGE_VERSION;
    image.width = static_cast<png_uint_32>(width);
    image.height = static_cast<png_uint_32>(height);
    image.format = PNG_FORMAT_RGBA;
    if (!std::filesystem::exists(file) &&
        png_image_write_to_file(&image, file.c_str(), 0, pixels.data(), 0, nullptr) == 0) {
        throw std::runtime_error(file + ": " + image.message);
    }
    return {file.c_str(), &pixels[0].r, width, height};
}

} // namespace bench
