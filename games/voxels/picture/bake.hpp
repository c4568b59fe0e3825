// The main menu's scene as one mesh: blocks, shadows, clouds and sky, with all light in its
// colours.
#pragma once

#include "picture/surface.hpp"

namespace voxels {

/// Its middle is at the origin.
Surface bake_title();

} // namespace voxels
