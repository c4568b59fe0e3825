// The variants of the quads' shader.
#pragma once

#include <compare>
#include <cstdint>

namespace tenon::gl {

/// quad.vert and quad.frag know these by their numbers.
enum class Shading : uint8_t {
    Compact,
    General,
    Solid,  ///< Plain rectangles on the pixel grid.
    Filled, ///< Shapes that have no hole.
    Mixed
};

struct Variant {
    Shading shading;
    bool opaque = false; ///< It replaces pixels without blending, and does not tint an image.

    auto operator<=>(const Variant&) const = default;
};

} // namespace tenon::gl
