// A camera in the plane.
#pragma once

#include <tenon/camera.h>
#include <tenon/geometry.hpp>

namespace tenon {

/// A plain value, so `update` can map the pointer with it:
/// `Camera{.target = player, .anchor = tick.size / 2, .zoom = 2}`.
struct Camera {
    Vec2 target{};      ///< The point of the world...
    Vec2 anchor{};      ///< ...that shows at this point of the screen.
    float zoom = 1;     ///< Units of the screen for one of the world.
    float rotation = 0; ///< Clockwise, so the world seems to turn the other way.

    [[nodiscard]] Vec2 to_screen(Vec2 world) const {
        return twin<Vec2>(tenon_to_screen(twin<tenon_camera>(*this), twin<tenon_vec2>(world)));
    }

    [[nodiscard]] Vec2 to_world(Vec2 screen) const {
        return twin<Vec2>(tenon_to_world(twin<tenon_camera>(*this), twin<tenon_vec2>(screen)));
    }
};

} // namespace tenon
