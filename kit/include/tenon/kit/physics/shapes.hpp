// The shapes that can collide.
#pragma once

#include <tenon/vec2.hpp>

#include <array>
#include <initializer_list>
#include <span>

namespace tenon {

struct Circle {
    Vec2 centre{};
    float radius = 0;
};

struct Box {
    Vec2 centre{};
    Vec2 size{};
    float rotation = 0; ///< Clockwise about the centre, in radians.
};

/// Any of the shapes, as the collision functions take it: a convex outline, grown by a radius.
/// Making one throws if a size is negative or a number is not finite.
class Shape {
public:
    static constexpr size_t most_corners = 16;

    Shape(const Circle& circle);
    Shape(const Box& box);

    /// The same shape, turned about its origin and then moved.
    [[nodiscard]] Shape placed(Vec2 offset, float rotation = 0) const;

    /// A circle's or a box's centre, and where a polygon's (0, 0) has been placed.
    [[nodiscard]] Vec2 origin() const { return origin_; }

    /// From the origin, in order. No two in a row are the same.
    [[nodiscard]] std::span<const Vec2> corners() const { return {corners_.data(), count_}; }
    [[nodiscard]] float radius() const { return radius_; }

protected:
    Shape(Vec2 origin, std::span<const Vec2> corners, float radius);

private:
    Vec2 origin_;
    float radius_;
    size_t count_ = 0;
    std::array<Vec2, most_corners> corners_;
};

/// Convex, with its corners in order either way round. Two corners make a line. Throws otherwise.
class Polygon : public Shape {
public:
    explicit Polygon(std::span<const Vec2> corners);
    Polygon(std::initializer_list<Vec2> corners) : Polygon(std::span(corners)) {}
};

/// An upright rectangle.
struct Bounds {
    Vec2 low{};  ///< The top left corner.
    Vec2 high{}; ///< The bottom right corner.
};

/// Holds all of a shape, along the whole of a move.
[[nodiscard]] Bounds bounds(const Shape& shape, Vec2 move = {});

[[nodiscard]] constexpr Bounds bounds(const Circle& circle) {
    const Vec2 reach{circle.radius, circle.radius};
    return {circle.centre - reach, circle.centre + reach};
}

} // namespace tenon
