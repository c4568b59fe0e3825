// Transforms and upright boxes.
#pragma once

#include <tenon/camera.h>
#include <tenon/geometry.hpp>

#include <algorithm>
#include <cmath>
#include <limits>

namespace tenon::canvas {

struct Transform {
    Vec2 x{1, 0};
    Vec2 y{0, 1};
    Vec2 origin{};

    /// For a direction, which the origin does not move.
    [[nodiscard]] Vec2 turn(Vec2 way) const { return x * way.x + y * way.y; }
    [[nodiscard]] Vec2 operator()(Vec2 point) const { return turn(point) + origin; }

    /// `first`, and then this.
    [[nodiscard]] Transform after(const Transform& first) const {
        return {turn(first.x), turn(first.y), (*this)(first.origin)};
    }

    [[nodiscard]] float determinant() const { return x.x * y.y - x.y * y.x; }

    /// Whether it only moves, turns and zooms.
    [[nodiscard]] bool keeps_shapes() const { return y == Vec2{-x.y, x.x}; }

    bool operator==(const Transform&) const = default;
};

struct Bounds {
    static constexpr float huge = 1e18F;

    /// Empty.
    Vec2 low{huge, huge};
    Vec2 high{-huge, -huge};

    static Bounds of(const Rect& area) { return {area.corner(), area.corner() + area.size()}; }
    static Bounds between(Vec2 a, Vec2 b) {
        return {{std::min(a.x, b.x), std::min(a.y, b.y)}, {std::max(a.x, b.x), std::max(a.y, b.y)}};
    }
    static Bounds everything() { return {{-huge, -huge}, {huge, huge}}; }

    void add(Vec2 point) { add(Bounds{point, point}); }
    void add(const Bounds& other) {
        low = {std::min(low.x, other.low.x), std::min(low.y, other.low.y)};
        high = {std::max(high.x, other.high.x), std::max(high.y, other.high.y)};
    }

    [[nodiscard]] bool empty() const { return !(low.x < high.x && low.y < high.y); }

    [[nodiscard]] Bounds within(const Bounds& other) const {
        return {{std::max(low.x, other.low.x), std::max(low.y, other.low.y)},
                {std::min(high.x, other.high.x), std::min(high.y, other.high.y)}};
    }

    [[nodiscard]] bool meets(const Bounds& other) const {
        return low.x <= other.high.x && low.y <= other.high.y && other.low.x <= high.x &&
               other.low.y <= high.y;
    }

    [[nodiscard]] Bounds widened(float margin) const {
        return {low - Vec2{margin, margin}, high + Vec2{margin, margin}};
    }

    /// The box around its corners.
    [[nodiscard]] Bounds after(const Transform& transform) const {
        const Bounds across = between(transform.x * low.x, transform.x * high.x);
        const Bounds down = between(transform.y * low.y, transform.y * high.y);
        return {across.low + down.low + transform.origin,
                across.high + down.high + transform.origin};
    }

    bool operator==(const Bounds&) const = default;
};

inline Transform inverse(const Transform& transform) {
    const float scale = 1 / transform.determinant();
    Transform back{Vec2{transform.y.y, -transform.x.y} * scale,
                   Vec2{-transform.y.x, transform.x.x} * scale};
    back.origin = -back.turn(transform.origin);
    return back;
}

inline float length(Vec2 way) {
    return std::sqrt(dot(way, way));
}

/// Positive if `b` is clockwise of `a` on the screen.
inline float cross(Vec2 a, Vec2 b) {
    return a.x * b.y - a.y * b.x;
}

} // namespace tenon::canvas
