#include "bitmap.hpp"

#include <algorithm>
#include <span>

namespace tenon::canvas {

void premultiply(Bitmap& bitmap) {
    for (Pixel& pixel : bitmap.pixels) {
        if (pixel.a != 255) {
            const auto scaled = [&](uint8_t c) {
                return static_cast<uint8_t>((c * pixel.a + 127) / 255);
            };
            pixel = {scaled(pixel.b), scaled(pixel.g), scaled(pixel.r), pixel.a};
        }
    }
}

tenon_rect visible_area(const Bitmap& bitmap, int32_t margin) {
    int32_t left = bitmap.width;
    int32_t top = bitmap.height;
    int32_t right = 0;
    int32_t bottom = 0;
    const auto shows = [](Pixel pixel) { return pixel.a != 0; };
    for (int32_t y = 0; y < bitmap.height; ++y) {
        const std::span row(&bitmap.pixels[bitmap.index(0, y)], static_cast<size_t>(bitmap.width));
        if (const auto first = std::ranges::find_if(row, shows); first != row.end()) {
            const auto last = std::find_if(row.rbegin(), row.rend(), shows);
            left = std::min(left, static_cast<int32_t>(first - row.begin()));
            right = std::max(right, static_cast<int32_t>(row.rend() - last));
            top = std::min(top, y);
            bottom = y + 1;
        }
    }
    if (bottom == 0) {
        return {};
    }
    left = std::max(left - margin, 0);
    top = std::max(top - margin, 0);
    return {left, top, std::min(right + margin, bitmap.width) - left,
            std::min(bottom + margin, bitmap.height) - top};
}

Bitmap with_border(const Bitmap& bitmap) {
    Bitmap wider(bitmap.width + 2, bitmap.height + 2);
    for (int32_t y = 0; y < wider.height; ++y) {
        const Pixel* from =
            &bitmap.pixels[bitmap.index(0, std::clamp(y - 1, 0, bitmap.height - 1))];
        Pixel* to = &wider.pixels[wider.index(0, y)];
        to[0] = from[0];
        *std::copy_n(from, bitmap.width, to + 1) = from[bitmap.width - 1];
    }
    return wider;
}

Bitmap placeholder() {
    constexpr int32_t square = 8;
    Bitmap bitmap(4 * square, 4 * square);
    for (int32_t y = 0; y < bitmap.height; ++y) {
        for (int32_t x = 0; x < bitmap.width; ++x) {
            const uint8_t level = (x / square + y / square) % 2 == 0 ? 255 : 0;
            bitmap.pixels[bitmap.index(x, y)] = {level, 0, level, 255};
        }
    }
    return bitmap;
}

} // namespace tenon::canvas
