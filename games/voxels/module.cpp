#include "voxels.hpp"

TENON_GAME(voxels::Voxels)
