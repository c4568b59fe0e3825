// Lengths and angles. With y down, angles run clockwise from the right, in radians.
#pragma once

#include <tenon/vec2.hpp>

#include <cmath>

namespace tenon {

inline float length(Vec2 vector) {
    return std::hypot(vector.x, vector.y);
}

inline float distance(Vec2 a, Vec2 b) {
    return length(b - a);
}

/// Of length 1, or zero if `vector` is.
inline Vec2 normalised(Vec2 vector) {
    const float size = length(vector);
    return size == 0 ? Vec2{} : vector / size;
}

/// Shortened to `longest`, if it is longer.
inline Vec2 limited(Vec2 vector, float longest) {
    const float size = length(vector);
    return size > longest ? vector * (longest / size) : vector;
}

/// A quarter turn clockwise.
constexpr Vec2 perpendicular(Vec2 vector) {
    return {-vector.y, vector.x};
}

/// Positive if `b` points clockwise of `a`.
constexpr float cross(Vec2 a, Vec2 b) {
    return dot(perpendicular(a), b);
}

/// The vector of length 1 at an angle.
inline Vec2 direction(float angle) {
    return {std::cos(angle), std::sin(angle)};
}

inline float angle_of(Vec2 vector) {
    return std::atan2(vector.y, vector.x);
}

inline Vec2 rotated(Vec2 vector, float angle) {
    const Vec2 turn = direction(angle);
    return vector * turn.x + perpendicular(vector) * turn.y;
}

} // namespace tenon
