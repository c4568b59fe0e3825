// Where a pass is being drawn.
#pragma once

#include <tenon/geometry.hpp>

#include <array>

namespace tenon::gl {

/// Each from 0 to 1.
inline std::array<float, 4> levels_of(tenon_color color) {
    const auto level = [](uint8_t channel) { return static_cast<float>(channel) / 255; };
    return {level(color.r), level(color.g), level(color.b), level(color.a)};
}

struct Surface {
    /// The pixels of the bound framebuffer that the pass spans, from OpenGL's origin.
    PixelRect area;
    Vec2 size; ///< In the pass's coordinates.

    /// The target's texture, or 0 for the window. A texture has its top row first, as uploads do,
    /// and the window its bottom row.
    uint32_t texture = 0;

    /// 1 if clip space has y up in the picture, and else -1.
    [[nodiscard]] float up() const { return texture == 0 ? 1 : -1; }
};

} // namespace tenon::gl
