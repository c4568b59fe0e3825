// A frame's pixels, and saving them.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace tenon::host {

struct Picture {
    Picture(int32_t columns, int32_t rows)
        : width(columns), height(rows),
          pixels(4 * static_cast<size_t>(columns) * static_cast<size_t>(rows)) {}

    int32_t width;
    int32_t height;
    std::vector<uint8_t> pixels; ///< As tenon_output's `capture`.
};

/// The bytes of an opaque PNG file.
std::string encode_png(const Picture& picture);

} // namespace tenon::host
