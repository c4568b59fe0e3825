// Reading and changing records that have been written.
#pragma once

#include "frame/plane.hpp"

#include <tenon/records.h>

#include <span>

namespace tenon::canvas {

/// The same sprite in the general format.
inline tenon_general_sprite general_of(const tenon_compact_sprite& sprite) {
    const float origin = (sprite.pose & TENON_COMPACT_CENTRED) != 0 ? 0.5F : 0;
    return {sprite.x, sprite.y, sprite.tint, sprite.pose & ~uint32_t{TENON_COMPACT_CENTRED}, 1, 1,
            origin,   origin,   {}};
}

/// One of an array of sprites or shapes in this format.
inline tenon_general_sprite general_at(const char* records, uint32_t format, size_t index) {
    return format == TENON_FORMAT_COMPACT_SPRITE
               ? general_of(reinterpret_cast<const tenon_compact_sprite*>(records)[index])
               : reinterpret_cast<const tenon_general_sprite*>(records)[index];
}

/// The region, or the TENON_SHAPE_*, of a record in the mixed format.
inline uint32_t subject_of(const tenon_general_sprite& record) {
    return record.pose & 0xFFFFU;
}

/// Applies a transform that keeps shapes to records in the mixed format.
void bake(std::span<tenon_general_sprite> records, const Transform& transform);

/// Around a record in the mixed format, its soft edge aside. `image` has a sprite's size.
Bounds bounds_of(const tenon_general_sprite& record, const PixelRect& image);

} // namespace tenon::canvas
