// Moving things, and finding what they run into. This header brings all of the kit's physics.
#pragma once

#include <tenon/kit/physics/broad_phase.hpp>
#include <tenon/kit/physics/collision.hpp>
#include <tenon/kit/physics/motion.hpp>
#include <tenon/kit/vectors.hpp>
