// Pixels in memory, in the form that a packet uploads.
#pragma once

#include <tenon/geometry.hpp>

#include <span>
#include <vector>

namespace tenon::canvas {

struct alignas(4) Pixel {
    uint8_t b, g, r, a;
};

/// Throws the cause and the mend, unless an image may have this size.
void check_image_size(int32_t width, int32_t height);

/// Rows from the top, premultiplied.
struct Bitmap {
    /// Clear. Throws as `check_image_size` does.
    Bitmap(int32_t columns, int32_t rows);

    [[nodiscard]] size_t index(int32_t x, int32_t y) const {
        return static_cast<size_t>(y) * static_cast<size_t>(width) + static_cast<size_t>(x);
    }

    /// One row of `area`, counted from its top.
    [[nodiscard]] std::span<Pixel> row(const PixelRect& area, int32_t y) {
        return {&pixels[index(area.x, area.y + y)], static_cast<size_t>(area.width)};
    }

    [[nodiscard]] PixelRect bounds() const { return {0, 0, width, height}; }

    int32_t width;
    int32_t height;
    std::vector<Pixel> pixels;
};

inline int64_t area_of(const PixelRect& rect) {
    return int64_t{rect.width} * rect.height;
}

/// The smallest rectangle around both. An empty one adds nothing.
PixelRect united(const PixelRect& a, const PixelRect& b);

/// `rect` with `margin` on every side, as far as `bounds` allow. An empty one stays empty.
PixelRect widened(const PixelRect& rect, int32_t margin, const PixelRect& bounds);

/// The two may be the same memory.
void premultiply(const tenon_color* from, std::span<Pixel> to);

/// The smallest area outside which every pixel is clear.
PixelRect visible_area(const Bitmap& bitmap);

/// A copy whose edge pixels are repeated once outwards, so that filtering finds no neighbour.
Bitmap with_border(const Bitmap& bitmap);

/// Repeats them again, within `area` of a bitmap that has a border.
void renew_border(Bitmap& bitmap, const PixelRect& area);

/// A loud chequerboard that stands in for a missing image.
Bitmap placeholder();

} // namespace tenon::canvas
