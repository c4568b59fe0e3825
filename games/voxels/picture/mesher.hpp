// From blocks to the faces that can be seen.
#pragma once

#include "picture/surface.hpp"

namespace voxels {

/// What all things fade to, at the bottom of the sea.
inline constexpr Color deep_water{26, 84, 140};

/// Corners are darker where blocks crowd them, so this looks one block beyond the chunk.
void add_chunk(Surface& surface, const World& world, size_t chunk);

} // namespace voxels
