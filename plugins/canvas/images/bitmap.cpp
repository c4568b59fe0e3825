#include "images/bitmap.hpp"

#include <tenon/error.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <cstring>

namespace tenon::canvas {
namespace {

/// Up to four pixels at once, with each channel in 16 bits, where (x + (x >> 8)) >> 8 divides by
/// 255.
[[gnu::always_inline]] inline void premultiply_four(const tenon_color* from, Pixel* to,
                                                    size_t count) {
    static_assert(std::endian::native == std::endian::little);
    using Words [[gnu::vector_size(16)]] = uint32_t;
    using Halves [[gnu::vector_size(16)]] = uint16_t;
    Words pixels{};
    std::memcpy(&pixels, from, count * sizeof *from);
    const auto alphas = twin<Halves>(pixels >> 24U | pixels >> 24U << 16U);
    const auto scaled = [&](Words pairs) {
        const Halves product = twin<Halves>(pairs & 0xFF00FFU) * alphas + 128;
        return twin<Words>((product + (product >> 8U)) >> 8U);
    };
    pixels = scaled(pixels << 16U | pixels >> 16U) | scaled(pixels >> 8U | 0xFF0000U) << 8U;
    std::memcpy(to, &pixels, count * sizeof *to);
}

} // namespace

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
    pixels.assign(index(0, height), Pixel{});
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

void premultiply(const tenon_color* from, std::span<Pixel> to) {
    const size_t whole = to.size() - to.size() % 4;
    for (size_t i = 0; i < whole; i += 4) {
        premultiply_four(from + i, &to[i], 4);
    }
    if (whole < to.size()) {
        premultiply_four(from + whole, &to[whole], to.size() % 4);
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
