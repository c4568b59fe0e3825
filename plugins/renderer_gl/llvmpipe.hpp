// How to feed llvmpipe, Mesa's software rasteriser. No other driver comes here.
//
// It pays for every instruction of a shader in every pixel. It sorts quads into tiles until it is
// flushed, and fills a tile about twice as fast if that holds only upright rectangles.
#pragma once

#include "resources.hpp"
#include "shading.hpp"

#include <tenon/geometry.hpp>

#include <span>

namespace tenon::gl::llvmpipe {

/// It finds rectangles only in calls that it does not have to split.
constexpr size_t quads_a_call = 168;

/// A viewport far wider than `area`. One quad that has to be clipped turns all in its call into
/// triangles, and a side that is a power of two keeps a texel exactly on a pixel.
PixelRect viewport_around(const PixelRect& area, GLint longest_side);

/// Records in a row that are drawn alike.
struct Stretch {
    size_t count = 0;
    Variant variant{};
    bool upright = false;
    float pixels = 0; ///< Roughly.
};

/// What a run's records have in common.
struct Setting {
    const Resources* resources;
    tenon_transform to_pixels;
    uint32_t blend;
};

/// A stretch ends wherever that lets many pixels take a simpler way.
Stretch first_stretch(std::span<const tenon_compact_sprite> records, const Setting& setting);
Stretch first_stretch(std::span<const tenon_general_sprite> records, const Setting& setting);

/// What has been drawn since the last flush.
class Backlog {
public:
    /// Counts it. True if the driver is to be flushed first.
    bool add(const Stretch& stretch);

private:
    size_t quads_ = 0;
    float upright_pixels_ = 0;
    bool has_triangles_ = false;
};

} // namespace tenon::gl::llvmpipe
