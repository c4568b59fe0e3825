#include "images.hpp"

#include <png.h>

#include <algorithm>
#include <cmath>
#include <filesystem>
#include <stdexcept>

namespace bench {

Images::Images(std::string prefix, Look look, int side, int count, bool with_backdrop)
    : prefix_(std::move(prefix)) {
    for (int index = 0; index < count; ++index) {
        sprites.push_back(make(std::to_string(index), side, side,
                               [&](int x, int y) { return paint(look, side, index, x, y); }));
    }
    const int pitch = side + 2;
    const int cells = count == 1 ? 1 : BENCH_ATLAS_COLUMNS;
    atlas = make("atlas", cells * pitch, cells * pitch, [&](int x, int y) {
        const auto inside = [&](int at) { return std::clamp(at % pitch - 1, 0, side - 1); };
        return paint(look, side, y / pitch * cells + x / pitch, inside(x), inside(y));
    });
    if (with_backdrop) {
        backdrop = make("backdrop", BENCH_WIDTH, BENCH_HEIGHT, [](int x, int y) {
            return Pixel{static_cast<uint8_t>(x / 8), static_cast<uint8_t>(y / 4),
                         static_cast<uint8_t>((x ^ y) % 128), 255};
        });
    }
}

Images::Pixel Images::paint(Look look, int side, int index, int x, int y) {
    const double half = side / 2.0;
    const double radius = std::hypot(x + 0.5 - half, y + 0.5 - half) / half;
    const auto level = [](double share) {
        return static_cast<uint8_t>(std::clamp(share, 0.0, 1.0) * 255);
    };
    switch (look) {
    case Look::Square: return {255, 255, 255, 128};
    case Look::Smoke: return {255, 255, 255, level((1 - radius) * 0.7)};
    case Look::Cutout: break;
    }
    constexpr double covers_55_percent = 0.837;
    return {level(1 - x / 64.0), level(1 - y / 64.0), level(1 - index / 80.0),
            level(radius < covers_55_percent ? 1 : 0)};
}

bench_image Images::make(const std::string& name, int width, int height,
                         const std::function<Pixel(int, int)>& painter) {
    std::vector<Pixel>& pixels = pixels_.emplace_back();
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < width; ++x) {
            pixels.push_back(painter(x, y));
        }
    }
    const std::string& file = files_.emplace_back(prefix_ + name + ".png");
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
