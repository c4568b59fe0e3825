// Moving things, and finding what they run into. This header brings all of the kit's physics.
#pragma once

#include <tenon/kit/physics_broad_phase.hpp>
#include <tenon/kit/physics_collision.hpp>
#include <tenon/kit/physics_motion.hpp>
#include <tenon/kit/vectors.hpp>
