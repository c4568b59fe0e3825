// Colours, areas, and points in space.
#pragma once

#include <tenon/geometry.h>
#include <tenon/vec2.hpp>

namespace tenon {

struct Color {
    uint8_t r = 255;
    uint8_t g = 255;
    uint8_t b = 255;
    uint8_t a = 255;

    /// This colour at `opacity`, which is kept between 0 and 1.
    [[nodiscard]] constexpr Color faded(float opacity) const {
        const float capped = opacity < 1 ? opacity : 1;
        return {r, g, b, static_cast<uint8_t>(capped > 0 ? capped * static_cast<float>(a) : 0)};
    }

    friend constexpr bool operator==(Color, Color) = default;
};

struct Rect {
    float x = 0;
    float y = 0;
    float width = 0;
    float height = 0;

    static constexpr Rect at(Vec2 corner, Vec2 size) {
        return {corner.x, corner.y, size.x, size.y};
    }

    [[nodiscard]] constexpr Vec2 corner() const { return {x, y}; }
    [[nodiscard]] constexpr Vec2 size() const { return {width, height}; }
    [[nodiscard]] constexpr Vec2 centre() const { return corner() + size() / 2; }

    /// Smaller by `margin` on every side.
    [[nodiscard]] constexpr Rect inset(float margin) const {
        return {x + margin, y + margin, width - 2 * margin, height - 2 * margin};
    }

    /// The left and top edges are inside, and the others outside.
    [[nodiscard]] constexpr bool contains(Vec2 point) const {
        return point.x >= x && point.y >= y && point.x < x + width && point.y < y + height;
    }

    friend constexpr bool operator==(Rect, Rect) = default;
};

/// x, y, width and height, in whole pixels.
using PixelRect = tenon_pixel_rect;

/// In a right-handed space, with y up.
struct Vec3 {
    float x = 0;
    float y = 0;
    float z = 0;

    friend constexpr Vec3 operator+(Vec3 a, Vec3 b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
    friend constexpr Vec3 operator-(Vec3 a, Vec3 b) { return {a.x - b.x, a.y - b.y, a.z - b.z}; }
    friend constexpr Vec3 operator*(Vec3 a, float by) { return {a.x * by, a.y * by, a.z * by}; }
    friend constexpr bool operator==(Vec3, Vec3) = default;
};

/// The same value as the C or C++ type that has the same members.
template <class To, class From> constexpr To twin(const From& value) {
    return __builtin_bit_cast(To, value);
}

} // namespace tenon
