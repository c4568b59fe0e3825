// Pixels in memory, in the form that a packet uploads.
#pragma once

#include <tenon/packet.h>

#include <vector>

namespace tenon::canvas {

struct Pixel {
    uint8_t b, g, r, a;
};

/// Rows from the top, premultiplied.
struct Bitmap {
    static constexpr int32_t max_side = 16384;
    static constexpr int64_t max_pixels = int64_t{8192} * 8192;

    Bitmap(int32_t columns, int32_t rows)
        : width(columns), height(rows),
          pixels(static_cast<size_t>(columns) * static_cast<size_t>(rows)) {}

    [[nodiscard]] size_t index(int32_t x, int32_t y) const {
        return static_cast<size_t>(y) * static_cast<size_t>(width) + static_cast<size_t>(x);
    }

    int32_t width;
    int32_t height;
    std::vector<Pixel> pixels;
};

void premultiply(Bitmap& bitmap);

/// The smallest area outside which every pixel is clear, widened by `margin` within the bitmap.
tenon_rect visible_area(const Bitmap& bitmap, int32_t margin);

/// A copy whose edge pixels are repeated once outwards, so that filtering finds no neighbour.
Bitmap with_border(const Bitmap& bitmap);

/// A loud chequerboard that stands in for a missing image.
Bitmap placeholder();

} // namespace tenon::canvas
