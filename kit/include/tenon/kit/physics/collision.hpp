// Whether, where and when two shapes meet. A normal has length 1, and points from the second shape
// towards the first.
#pragma once

#include <tenon/kit/physics/shapes.hpp>

#include <optional>

namespace tenon {

/// Shapes that only touch do not overlap.
[[nodiscard]] bool overlap(const Shape& a, const Shape& b);
[[nodiscard]] bool overlap(const Circle& a, const Circle& b);

/// The shortest way to part two shapes: move the first by `normal * depth`.
struct Penetration {
    Vec2 normal{};
    float depth = 0;
};

/// Nothing, unless they overlap.
[[nodiscard]] std::optional<Penetration> penetration(const Shape& a, const Shape& b);

struct Hit {
    float fraction = 0; ///< How much of the move comes before it, from 0 to 1.
    Vec2 normal{};
    Vec2 point{}; ///< One where they touch.
};

/// Where `mover` first meets `obstacle` during a move of any length. If both move, give the
/// difference of their moves. Shapes that overlap at the start meet at 0, but those that only
/// touch, as after a hit, are free to part or to slide, on to the next tile too.
[[nodiscard]] std::optional<Hit> sweep(const Shape& mover, Vec2 move, const Shape& obstacle);

/// Where the line between two points first meets a shape.
[[nodiscard]] inline std::optional<Hit> cast_ray(Vec2 from, Vec2 to, const Shape& obstacle) {
    return sweep(Circle{from, 0}, to - from, obstacle);
}

} // namespace tenon
