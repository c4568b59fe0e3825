// A point or direction in the plane, with y down.
#pragma once

namespace tenon {

struct Vec2 {
    float x = 0;
    float y = 0;

    constexpr Vec2& operator+=(Vec2 other) { return *this = *this + other; }
    constexpr Vec2& operator-=(Vec2 other) { return *this = *this - other; }
    constexpr Vec2& operator*=(float factor) { return *this = *this * factor; }

    friend constexpr Vec2 operator+(Vec2 a, Vec2 b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Vec2 operator-(Vec2 a, Vec2 b) { return {a.x - b.x, a.y - b.y}; }
    friend constexpr Vec2 operator-(Vec2 a) { return {-a.x, -a.y}; }
    friend constexpr Vec2 operator*(Vec2 a, float factor) { return {a.x * factor, a.y * factor}; }
    friend constexpr Vec2 operator*(float factor, Vec2 a) { return a * factor; }
    friend constexpr Vec2 operator/(Vec2 a, float by) { return {a.x / by, a.y / by}; }
    friend constexpr bool operator==(Vec2, Vec2) = default;
};

constexpr float dot(Vec2 a, Vec2 b) {
    return a.x * b.x + a.y * b.y;
}

} // namespace tenon
