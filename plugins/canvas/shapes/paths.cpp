#include "shapes/paths.hpp"

#include <tenon/error.hpp>
#include <tenon/shape.h>

#include <fmt/format.h>

namespace tenon::canvas {
namespace {

/// As in SVG: corners sharper than 29 degrees are cut off.
constexpr float miter_limit = 4;

/// To the left of the way, which is outwards on a path that runs clockwise.
Vec2 normal_of(Vec2 way) {
    return Vec2{way.y, -way.x} / length(way);
}

class PathWriter {
public:
    PathWriter(Pen& pen, size_t count, tenon_color color, std::span<const Vec2> points,
               std::span<const tenon_miter> miters)
        : next_(pen.claim_general(count).data()), tint_(tenon_tint(color)), points_(points),
          miters_(miters) {
        pen.writer.has_shapes = 1;
    }

    void put(uint32_t kind, size_t a, size_t b, size_t c, float width) {
        *next_++ =
            twin<tenon_general_sprite>(tenon_path_record{twin<tenon_vec2>(points_[a]),
                                                         tint_,
                                                         kind,
                                                         twin<tenon_vec2>(points_[b]),
                                                         twin<tenon_vec2>(points_[c]),
                                                         {miters_[a], miters_[b], miters_[c]},
                                                         width});
    }

    /// From each of the first `count` points to the next.
    void put_edges(uint32_t kind, size_t count, float width) {
        for (size_t i = 0; i < count; ++i) {
            const size_t next = i + 1 == points_.size() ? 0 : i + 1;
            put(kind, i, next, next, width);
        }
    }

private:
    tenon_general_sprite* next_;
    uint32_t tint_;
    std::span<const Vec2> points_;
    std::span<const tenon_miter> miters_;
};

} // namespace

void Paths::polygon(Pen& pen, std::span<const tenon_vec2> points, tenon_color color) {
    if (points.size() > TENON_MAX_POLYGON_POINTS) {
        throw Error(fmt::format("a polygon has {} points, and the limit is {}. Simplify it, or "
                                "cut it into parts.",
                                points.size(), TENON_MAX_POLYGON_POINTS));
    }
    take(points, true);
    float area = 0;
    for (size_t i = 2; i < points_.size(); ++i) {
        area += cross(points_[i - 1] - points_[0], points_[i] - points_[0]);
    }
    if (area == 0) {
        return;
    }
    if (area < 0) {
        std::ranges::reverse(points_);
    }
    find_miters(true);
    const std::span inside = triangles();
    PathWriter writer(pen, inside.size() + points_.size(), color, points_, miters_);
    for (const auto& [a, b, c] : inside) {
        writer.put(TENON_SHAPE_TRIANGLE, a, b, c, 0);
    }
    writer.put_edges(TENON_SHAPE_FRINGE, points_.size(), 0);
}

void Paths::polyline(Pen& pen, std::span<const tenon_vec2> points, tenon_color color, float width,
                     bool closed) {
    take(points, closed);
    if (points_.size() < 2) {
        return;
    }
    find_miters(false);
    const bool loops = closed && points_.size() > 2;
    if (!loops) {
        miters_.front() = miters_.back() = {};
    }
    const size_t edges = points_.size() - (loops ? 0 : 1);
    PathWriter(pen, edges, color, points_, miters_).put_edges(TENON_SHAPE_STROKE, edges, width);
}

std::span<const Triangulator::Triangle> Paths::triangles() {
    constexpr size_t worth_keeping = 64;
    if (points_.size() < worth_keeping) {
        return triangulate_(points_);
    }
    const std::string_view bytes(reinterpret_cast<const char*>(points_.data()),
                                 std::span(points_).size_bytes());
    const auto cut = [&](std::vector<Triangulator::Triangle>& kept) {
        std::ranges::copy(triangulate_(points_), std::back_inserter(kept));
        return true;
    };
    return cut_.get(0, bytes, cut).items;
}

void Paths::take(std::span<const tenon_vec2> points, bool closed) {
    points_.clear();
    for (const auto [x, y] : points) {
        if (std::isfinite(x + y) && (points_.empty() || points_.back() != Vec2{x, y})) {
            points_.push_back({x, y});
        }
    }
    if (closed && points_.size() > 1 && points_.back() == points_.front()) {
        points_.pop_back();
    }
}

void Paths::find_miters(bool shortened) {
    miters_.clear();
    Vec2 before = normal_of(points_.front() - points_.back());
    for (size_t i = 0; i < points_.size(); ++i) {
        const Vec2 after = normal_of(points_[i + 1 == points_.size() ? 0 : i + 1] - points_[i]);
        const Vec2 between = (before + after) / 2;
        const float squared = dot(between, between);
        Vec2 miter{};
        if (squared * miter_limit * miter_limit >= 1) {
            miter = between * (TENON_MITER_UNIT / squared);
        } else if (shortened && squared > 0) {
            miter = between * (TENON_MITER_UNIT * miter_limit / std::sqrt(squared));
        }
        miters_.push_back({static_cast<int16_t>(miter.x), static_cast<int16_t>(miter.y)});
        before = after;
    }
}

} // namespace tenon::canvas
