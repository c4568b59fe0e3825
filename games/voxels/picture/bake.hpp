// The main menu's blocks, shadows, clouds and sky as one mesh, with all light in its colours.
#pragma once

#include "picture/surface.hpp"

namespace voxels {

/// Its middle is at the origin.
Surface bake_title();

} // namespace voxels
