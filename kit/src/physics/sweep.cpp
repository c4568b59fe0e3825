// Two convex shapes first meet where a corner of one reaches the other. So each corner is a ray,
// cast at the other's outline as grown by both radii.

#include "outline.hpp"

#include <tenon/error.hpp>
#include <tenon/kit/physics/collision.hpp>

#include <algorithm>

namespace tenon {
namespace physics {
namespace {

/// Some steps of a float, as a part of its size.
constexpr double float_rounding = 1e-6;

struct Strike {
    double fraction = HUGE_VAL;
    Point normal{}; ///< Of what was struck.
};

void cast_at_circle(Point from, Point move, Point centre, double radius, Strike& first) {
    const Point offset = from - centre;
    const double aside = cross(move, offset);
    const double square = radius * radius * dot(move, move) - aside * aside;
    if (square > 0) {
        const double fraction = (-dot(offset, move) - std::sqrt(square)) / dot(move, move);
        if (fraction >= 0 && fraction < first.fraction) {
            // Not `offset + move * fraction`, in which a small circle would be lost to rounding.
            first = {fraction, normalised(perpendicular(move) * aside - move * std::sqrt(square))};
        }
    }
}

void cast_at_side(Point from, Point move, Point start, Point end, Point normal, double radius,
                  Strike& first) {
    // Neighbouring sides judge their shared corner by the same sum, so no ray slips between them.
    const double start_aside = cross(move, start + normal * radius - from);
    const double end_aside = cross(move, end + normal * radius - from);
    if (start_aside * end_aside <= 0 && dot(normal, move) < 0) {
        const double fraction = (dot(from - start, normal) - radius) / -dot(normal, move);
        if (fraction >= 0 && fraction < first.fraction) {
            first = {fraction, normal};
        }
    }
}

Strike cast_corners(const Outline& mover, Point move, const Outline& obstacle, double tolerance) {
    const double radius = mover.radius + obstacle.radius;
    Strike first;
    obstacle.each_side([&](Point start, Point end) {
        const Point across = normalised(perpendicular(end - start));
        const Point normal = dot(across, move) > 0 ? -across : across;
        // Only a near side can be struck, and only by a leading corner. Another could tie with
        // them at a corner, and give a wrong normal.
        const auto [low, high] = obstacle.shadow(normal);
        const bool near = dot(start, normal) >= (low + high) / 2 - tolerance;
        const double lead = mover.shadow(normal).first + tolerance;
        for (const Point from : mover.corners()) {
            if (near && dot(from, normal) <= lead) {
                cast_at_side(from, move, start, end, normal, radius, first);
            }
        }
    });
    for (const Point from : mover.corners()) {
        for (const Point corner : obstacle.corners()) {
            cast_at_circle(from, move, corner, radius, first);
        }
    }
    return first;
}

/// Whether a mover passes the obstacle by, or at most brushes it, as when it slides from one floor
/// tile to the next. One too thin to brush, such as a ray, would slip between two tiles.
bool passes_by(const Outline& mover, Point move, const Outline& obstacle, double tolerance) {
    const Point aside = normalised(perpendicular(move));
    const auto [low, high] = mover.shadow(aside);
    const auto [other_low, other_high] = obstacle.shadow(aside);
    const double shared =
        std::min(high - other_low, other_high - low) + mover.radius + obstacle.radius;
    const bool thin = high - low + 2 * mover.radius <= 4 * tolerance;
    return shared < (thin ? -tolerance : tolerance);
}

/// How far a shape may sink into another just because its position is a float.
double slack(const Outline& a, const Outline& b) {
    double furthest = 0;
    for (const Outline* outline : {&a, &b}) {
        for (const Point corner : outline->corners()) {
            furthest =
                std::max(furthest, std::abs(corner.x) + std::abs(corner.y) + outline->radius);
        }
    }
    return furthest * float_rounding;
}

/// The part of an outline that lies furthest in some direction: a side, or a single point.
struct Face {
    double height = 0;
    double start = HUGE_VAL; ///< Along the axis that it is given.
    double end = -HUGE_VAL;
};

Face face_of(const Outline& outline, Point outwards, Point along, double tolerance) {
    Face face{outline.shadow(outwards).second + outline.radius};
    for (const Point corner : outline.corners()) {
        if (dot(corner, outwards) + outline.radius >= face.height - tolerance) {
            face.start = std::min(face.start, dot(corner, along));
            face.end = std::max(face.end, dot(corner, along));
        }
    }
    return face;
}

/// The middle of what two faces share, once the first has moved.
Point touching_point(const Outline& mover, Point moved, const Outline& obstacle, Point normal,
                     double tolerance) {
    const Point along = perpendicular(normal);
    const Face own = face_of(mover, -normal, along, tolerance);
    const Face other = face_of(obstacle, normal, along, tolerance);
    const double shift = dot(moved, along);
    const double middle =
        (std::max(own.start + shift, other.start) + std::min(own.end + shift, other.end)) / 2;
    // If they overlap the faces may share nothing, and the point stays on the mover.
    return normal * (dot(moved, normal) - own.height) +
           along * std::clamp(middle, own.start + shift, own.end + shift);
}

std::optional<Hit> sweep_outlines(const Outline& mover, Point move, const Outline& obstacle) {
    const double tolerance = slack(mover, obstacle);
    const Gap gap = gap_between(mover, obstacle, length(move) + tolerance);
    const double approach = -dot(move, gap.normal);
    const bool overlapping = gap.width < -tolerance;
    const bool sliding = gap.width <= tolerance && approach <= float_rounding * length(move);
    if (!overlapping &&
        (sliding || approach < gap.width || passes_by(mover, move, obstacle, tolerance))) {
        return std::nullopt;
    }

    Strike first{0, gap.normal};
    if (gap.width > tolerance * float_rounding) {
        first = cast_corners(mover, move, obstacle, tolerance);
        if (const Strike back = cast_corners(obstacle, -move, mover, tolerance);
            back.fraction < first.fraction) {
            first = {back.fraction, -back.normal};
        }
    }
    if (first.fraction > 1) {
        return std::nullopt;
    }
    const Point point =
        touching_point(mover, move * first.fraction, obstacle, first.normal, tolerance);
    return Hit{static_cast<float>(first.fraction), first.normal.rounded(), point.rounded()};
}

} // namespace
} // namespace physics

std::optional<Hit> sweep(const Shape& mover, Vec2 move, const Shape& obstacle) {
    if (!std::isfinite(move.x) || !std::isfinite(move.y)) {
        throw Error("a move is not a finite number. Look for a division by zero.");
    }
    return physics::sweep_outlines(physics::Outline(mover), physics::Point::from(move),
                                   physics::Outline(obstacle));
}

} // namespace tenon
