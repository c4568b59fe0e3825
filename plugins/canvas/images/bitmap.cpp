#include "images/bitmap.hpp"

#include <tenon/error.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <bit>

namespace tenon::canvas {

void check_image_size(int32_t width, int32_t height) {
    constexpr int32_t max_side = 16384;
    constexpr int64_t max_pixels = int64_t{8192} * 8192;
    if (width <= 0 || height <= 0) {
        throw Error(fmt::format("it is {}x{}. Give it at least one pixel", width, height));
    }
    if (width > max_side || height > max_side || int64_t{width} * height > max_pixels) {
        throw Error(fmt::format("it is {}x{}, and the limit is {} a side and 8192x8192 in all. "
                                "Scale it down, or cut it into tiles",
                                width, height, max_side));
    }
}

Bitmap::Bitmap(int32_t columns, int32_t rows) : width(columns), height(rows) {
    check_image_size(width, height);
    pixels.resize(index(0, height));
}

PixelRect united(const PixelRect& a, const PixelRect& b) {
    if (area_of(a) == 0 || area_of(b) == 0) {
        return area_of(a) == 0 ? b : a;
    }
    const int32_t x = std::min(a.x, b.x);
    const int32_t y = std::min(a.y, b.y);
    return {x, y, std::max(a.x + a.width, b.x + b.width) - x,
            std::max(a.y + a.height, b.y + b.height) - y};
}

PixelRect widened(const PixelRect& rect, int32_t margin, const PixelRect& bounds) {
    if (area_of(rect) == 0) {
        return {};
    }
    const int32_t x = std::max(rect.x - margin, 0);
    const int32_t y = std::max(rect.y - margin, 0);
    return {x, y, std::min(rect.x + rect.width + margin, bounds.width) - x,
            std::min(rect.y + rect.height + margin, bounds.height) - y};
}

// Two channels at a time, each in 16 bits, where (x + (x >> 8)) >> 8 divides by 255.
void premultiply(const tenon_color* from, std::span<Pixel> to) {
    static_assert(std::endian::native == std::endian::little);
    for (size_t i = 0; i < to.size(); ++i) {
        const auto word = std::bit_cast<uint32_t>(from[i]);
        const auto scaled = [alpha = word >> 24U](uint32_t pair) {
            const uint32_t product = (pair & 0xFF00FFU) * alpha + 0x800080U;
            return (product + (product >> 8U & 0xFF00FFU)) >> 8U & 0xFF00FFU;
        };
        to[i] = std::bit_cast<Pixel>(std::rotl(scaled(word), 16) | scaled(word >> 8U | 0xFF0000U)
                                                                       << 8U);
    }
}

PixelRect visible_area(const Bitmap& bitmap) {
    PixelRect visible{};
    const auto shows = [](Pixel pixel) { return pixel.a != 0; };
    for (int32_t y = 0; y < bitmap.height; ++y) {
        const std::span row(&bitmap.pixels[bitmap.index(0, y)], static_cast<size_t>(bitmap.width));
        if (const auto first = std::ranges::find_if(row, shows); first != row.end()) {
            const auto end = std::find_if(row.rbegin(), row.rend(), shows).base();
            visible = united(visible, {static_cast<int32_t>(first - row.begin()), y,
                                       static_cast<int32_t>(end - first), 1});
        }
    }
    return visible;
}

Bitmap with_border(const Bitmap& bitmap) {
    Bitmap wider(bitmap.width + 2, bitmap.height + 2);
    for (int32_t y = 0; y < bitmap.height; ++y) {
        std::copy_n(&bitmap.pixels[bitmap.index(0, y)], bitmap.width,
                    &wider.pixels[wider.index(1, y + 1)]);
    }
    renew_border(wider, wider.bounds());
    return wider;
}

void renew_border(Bitmap& bitmap, const PixelRect& area) {
    for (int32_t y = 0; y < area.height; ++y) {
        const std::span row = bitmap.row({0, area.y, bitmap.width, 0}, y);
        row.front() = row[1];
        row.back() = row[row.size() - 2];
    }
    const PixelRect columns{area.x, 0, area.width, 0};
    std::ranges::copy(bitmap.row(columns, 1), bitmap.row(columns, 0).begin());
    std::ranges::copy(bitmap.row(columns, bitmap.height - 2),
                      bitmap.row(columns, bitmap.height - 1).begin());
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
