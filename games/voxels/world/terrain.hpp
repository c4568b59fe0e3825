// Making worlds. A seed gives the same one on every machine.
#pragma once

#include "world/world.hpp"

namespace voxels {

/// From 0 to 1, and unrelated from one cell to the next.
float speckle(Cell cell, uint64_t seed = 0);

/// Hills and woods in the sea, with a clearing in the middle.
World make_island(int chunks_across, uint64_t seed);

/// A floating rock with a cottage on it, to stand behind the main menu.
World make_diorama();

} // namespace voxels
