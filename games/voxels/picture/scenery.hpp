// The shapes that are not blocks.
#pragma once

#include "picture/surface.hpp"

namespace voxels {

inline constexpr Color haze{204, 226, 244};

/// Seen from inside, it is `haze` at the height `horizon` and blue overhead. Heights are sines.
void add_sky(Surface& surface, Point middle, float radius, float horizon);

/// Scattered between two corners.
void add_clouds(Surface& surface, Point low, Point high, int count, uint64_t seed);

/// Level, with its middle at the origin.
Surface plane(float radius);

/// The edges of the block at the origin.
Surface block_outline();

// A player, facing along -z. The trunk is white, to be tinted, and stands on the origin. The head
// turns about the neck, and a limb hangs from its joint.
Surface trunk();
Surface head();
Surface limb();

} // namespace voxels
