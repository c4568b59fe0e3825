// Which variant of the quads' shader draws which records.
#pragma once

#include "resources.hpp"

#include <span>

namespace tenon::gl {

/// quad.vert and quad.frag know these by their numbers.
enum class Shading : uint8_t {
    Compact,
    General,
    Solid,  ///< Plain rectangles on the pixel grid.
    Filled, ///< Shapes that have no hole.
    Mixed
};

constexpr size_t shading_count = 5;

struct Stretch {
    size_t count;
    Shading shading;
};

/// A software rasteriser pays for every branch of a shader in every pixel, so it gains from a
/// further draw call wherever that lets many pixels take a simpler variant. This gives the first
/// such stretch of records in the mixed format. `to_pixels` is their transform.
Stretch first_stretch(std::span<const tenon_general_sprite> records, const Resources& resources,
                      const tenon_transform& to_pixels);

} // namespace tenon::gl
