// What Asteroids looks like.
#pragma once

#include "world.hpp"

#include <tenon/canvas.hpp>

namespace asteroids {

/// `dt` is the length of a tick, by which bodies are drawn back towards the previous one.
void draw_world(tenon::Canvas& canvas, const World& world, float dt);

void draw_pause(tenon::Canvas& canvas);

} // namespace asteroids
