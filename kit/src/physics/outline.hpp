// What the collision functions share. They work in doubles, so that a long move or a far position
// costs no more accuracy than the floats that came in had.
#pragma once

#include <tenon/kit/physics/shapes.hpp>

#include <algorithm>
#include <cmath>

namespace tenon::physics {

struct Point {
    double x;
    double y;

    static Point from(Vec2 vector) {
        return {static_cast<double>(vector.x), static_cast<double>(vector.y)};
    }
    [[nodiscard]] Vec2 rounded() const { return {static_cast<float>(x), static_cast<float>(y)}; }

    friend Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
    friend Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
    friend Point operator-(Point a) { return {-a.x, -a.y}; }
    friend Point operator*(Point a, double factor) { return {a.x * factor, a.y * factor}; }
    friend double dot(Point a, Point b) { return a.x * b.x + a.y * b.y; }
    friend double cross(Point a, Point b) { return a.x * b.y - a.y * b.x; }
    friend double length(Point a) { return std::sqrt(dot(a, a)); }
    friend Point normalised(Point a) { return a * (1 / length(a)); }
    friend Point perpendicular(Point a) { return {-a.y, a.x}; }
};

/// A shape's corners where they are in the world.
class Outline {
public:
    explicit Outline(const Shape& shape)
        : radius(static_cast<double>(shape.radius())), count_(shape.corners().size()) {
        for (size_t i = 0; i < count_; ++i) {
            corners_[i] = Point::from(shape.origin()) + Point::from(shape.corners()[i]);
        }
    }

    [[nodiscard]] std::span<const Point> corners() const { return {corners_.data(), count_}; }

    /// The lowest and the highest that the corners reach along an axis.
    [[nodiscard]] std::pair<double, double> shadow(Point axis) const {
        std::pair reach{HUGE_VAL, -HUGE_VAL};
        for (const Point corner : corners()) {
            reach = {std::min(reach.first, dot(corner, axis)),
                     std::max(reach.second, dot(corner, axis))};
        }
        return reach;
    }

    /// Calls `visit(start, end)` for each side that has a length. A line has one, and a point none.
    template <class Visit> void each_side(Visit&& visit) const {
        for (size_t i = 0; i < (count_ > 2 ? count_ : count_ - 1); ++i) {
            const Point end = corners_[i + 1 < count_ ? i + 1 : 0];
            if (const Point side = end - corners_[i]; dot(side, side) > 0) {
                visit(corners_[i], end);
            }
        }
    }

    double radius;

private:
    size_t count_;
    std::array<Point, Shape::most_corners> corners_;
};

struct Gap {
    double width; ///< Negative where they overlap.
    Point normal; ///< The way that the first must move to widen it fastest.
};

/// Past `enough`, the width is only a lower bound.
Gap gap_between(const Outline& a, const Outline& b, double enough);

} // namespace tenon::physics
