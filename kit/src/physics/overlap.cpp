#include "outline.hpp"

#include <tenon/kit/physics/collision.hpp>

#include <algorithm>

namespace tenon {
namespace physics {
namespace {

constexpr Point upwards{0, -1};

/// The widest gap across any side, radii aside. Where the outlines overlap it is the true gap.
/// Two points have no sides, and so no gap of this kind. It stops at one that is wide enough.
std::optional<Gap> gap_across_sides(const Outline& a, const Outline& b, double enough) {
    std::optional<Gap> widest;
    const auto try_axis = [&](Point axis) {
        const auto [a_low, a_high] = a.shadow(axis);
        const auto [b_low, b_high] = b.shadow(axis);
        for (const Gap gap : {Gap{a_low - b_high, axis}, Gap{b_low - a_high, -axis}}) {
            widest = !widest || gap.width > widest->width ? gap : *widest;
        }
    };
    for (const Outline* outline : {&b, &a}) {
        outline->each_side([&](Point start, Point end) {
            if (widest && widest->width > enough) {
                return;
            }
            const Point along = normalised(end - start);
            try_axis(perpendicular(along));
            if (outline->corners().size() == 2) {
                try_axis(along); // A line's ends are sides too.
            }
        });
    }
    return widest;
}

/// The shortest way from the rim of `outline` to a corner of `other`.
Point shortest_way(const Outline& outline, const Outline& other) {
    Point shortest = other.corners()[0] - outline.corners()[0];
    outline.each_side([&](Point start, Point end) {
        const Point side = end - start;
        for (const Point corner : other.corners()) {
            const double along = std::clamp(dot(corner - start, side) / dot(side, side), 0.0, 1.0);
            const Point way = corner - start - side * along;
            shortest = dot(way, way) < dot(shortest, shortest) ? way : shortest;
        }
    });
    return shortest;
}

} // namespace

Gap gap_between(const Outline& a, const Outline& b, double enough) {
    const double radii = a.radius + b.radius;
    const std::optional<Gap> across = gap_across_sides(a, b, enough + radii);
    Gap gap = across.value_or(Gap{HUGE_VAL, upwards});
    if (!across || (gap.width > 0 && gap.width <= enough + radii)) {
        const Point from_b = shortest_way(b, a);
        const Point from_a = -shortest_way(a, b);
        const Point way = dot(from_b, from_b) <= dot(from_a, from_a) ? from_b : from_a;
        // Across a side it is already known, and better than so short a way could tell.
        constexpr double rounding = 1e-9;
        if (const double width = length(way); std::abs(width - gap.width) > rounding) {
            gap = {width, width > 0 ? normalised(way) : gap.normal};
        }
    }
    gap.width -= radii;
    return gap;
}

} // namespace physics

bool overlap(const Shape& a, const Shape& b) {
    return penetration(a, b).has_value();
}

bool overlap(const Circle& a, const Circle& b) {
    const physics::Point way = physics::Point::from(a.centre) - physics::Point::from(b.centre);
    return length(way) < static_cast<double>(a.radius) + static_cast<double>(b.radius);
}

std::optional<Penetration> penetration(const Shape& a, const Shape& b) {
    const physics::Gap gap = gap_between(physics::Outline(a), physics::Outline(b), 0);
    if (gap.width >= 0) {
        return std::nullopt;
    }
    return Penetration{gap.normal.rounded(), static_cast<float>(-gap.width)};
}

} // namespace tenon
