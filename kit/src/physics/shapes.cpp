#include <tenon/error.hpp>
#include <tenon/kit/physics/shapes.hpp>
#include <tenon/kit/vectors.hpp>

#include <algorithm>

namespace tenon {
namespace {

void expect_finite(Vec2 point) {
    if (!std::isfinite(point.x) || !std::isfinite(point.y)) {
        throw Error("a shape's position, size or rotation is not a finite number. Look for a "
                    "division by zero.");
    }
}

float checked_size(float size) {
    expect_finite({size, 0});
    if (size < 0) {
        throw Error("a shape has a size of " + std::to_string(size) + ". Give 0 or more.");
    }
    return size;
}

std::array<Vec2, 4> corners_of(const Box& box) {
    const Vec2 right = box.rotation == 0 ? Vec2{1, 0} : direction(box.rotation);
    const Vec2 across = right * (checked_size(box.size.x) / 2);
    const Vec2 down = perpendicular(right) * (checked_size(box.size.y) / 2);
    return {-across - down, across - down, across + down, down - across};
}

/// Whether no side has corners on both hands of it, and some side has any.
bool is_convex(std::span<const Vec2> corners) {
    bool has_area = false;
    for (size_t i = 0; i < corners.size(); ++i) {
        const Vec2 start = corners[i];
        const Vec2 along = normalised(corners[(i + 1) % corners.size()] - start);
        bool left = false;
        bool right = false;
        for (const Vec2 corner : corners) {
            const float rounding = 1e-6F * (length(start) + length(corner));
            left |= cross(along, corner - start) < -rounding;
            right |= cross(along, corner - start) > rounding;
        }
        if (left && right) {
            return false;
        }
        has_area |= left || right;
    }
    return has_area;
}

std::span<const Vec2> checked_corners(std::span<const Vec2> corners) {
    if (corners.size() < 2 || corners.size() > Shape::most_corners) {
        throw Error("a polygon has " + std::to_string(corners.size()) +
                    " corners. Give from 2 to " + std::to_string(Shape::most_corners) +
                    ", or split it into several.");
    }
    std::ranges::for_each(corners, expect_finite);
    if (corners.size() > 2 && !is_convex(corners)) {
        throw Error("a polygon is not convex, or has no area. List its corners in order round it, "
                    "and split one with a dent into several.");
    }
    return corners;
}

} // namespace

Shape::Shape(Vec2 origin, std::span<const Vec2> corners, float radius)
    : origin_(origin), radius_(checked_size(radius)) {
    expect_finite(origin);
    for (const Vec2 corner : corners) {
        expect_finite(corner);
        if (count_ == 0 || corner != corners_[count_ - 1]) {
            corners_[count_++] = corner;
        }
    }
    if (count_ > 1 && corners_[count_ - 1] == corners_[0]) {
        --count_;
    }
}

Shape::Shape(const Circle& circle) : Shape(circle.centre, std::array{Vec2{}}, circle.radius) {}

Shape::Shape(const Box& box) : Shape(box.centre, corners_of(box), 0) {}

Shape Shape::placed(Vec2 offset, float rotation) const {
    const Vec2 turn = direction(rotation);
    std::array<Vec2, most_corners> turned;
    std::ranges::transform(corners(), turned.begin(), [&](Vec2 corner) {
        return corner * turn.x + perpendicular(corner) * turn.y;
    });
    return {origin_ + offset, std::span(turned).first(count_), radius_};
}

Polygon::Polygon(std::span<const Vec2> corners) : Shape({}, checked_corners(corners), 0) {}

Bounds bounds(const Shape& shape, Vec2 move) {
    Bounds own{shape.corners()[0], shape.corners()[0]};
    for (const Vec2 corner : shape.corners()) {
        for (const Vec2 point : {corner, corner + move}) {
            own.low = {std::min(own.low.x, point.x), std::min(own.low.y, point.y)};
            own.high = {std::max(own.high.x, point.x), std::max(own.high.y, point.y)};
        }
    }
    const Vec2 reach{shape.radius(), shape.radius()};
    return {shape.origin() + (own.low - reach), shape.origin() + (own.high + reach)};
}

} // namespace tenon
