// How things move between collisions, and after them.
#pragma once

#include <tenon/fields.hpp>

namespace tenon {

struct Motion {
    Vec2 position{};
    Vec2 velocity{};

    void fields(Fields& keep) {
        keep("position", position);
        keep("velocity", velocity);
    }
};

/// The motion `dt` seconds later. It is exact for a steady acceleration and drag, so a jump is as
/// high at any tick rate. With a drag of 1, a coasting speed falls to 37% in a second.
[[nodiscard]] Motion integrate(Motion motion, Vec2 acceleration, float dt, float drag = 0);

/// The velocity after meeting a surface: a `restitution` of 1 loses no speed, and 0 slides along
/// it. One that is already leaving stays as it is. `normal` has length 1.
[[nodiscard]] constexpr Vec2 bounce(Vec2 velocity, Vec2 normal, float restitution = 1) {
    const float outward = dot(velocity, normal);
    return outward < 0 ? velocity - normal * (outward * (1 + restitution)) : velocity;
}

} // namespace tenon
