#include "shapes/triangulate.hpp"

namespace tenon::canvas {

// Ear clipping. Only a hollow corner can spoil an ear, so a convex polygon takes linear time.
std::span<const Triangulator::Triangle> Triangulator::operator()(std::span<const Vec2> points) {
    const auto count = static_cast<uint32_t>(points.size());
    points_ = points;
    ring_.clear();
    hollows_.clear();
    triangles_.clear();
    for (uint32_t i = 0; i < count; ++i) {
        ring_.push_back({(i == 0 ? count : i) - 1, i + 1 == count ? 0 : i + 1, false});
        if (turn_at(i) <= 0) {
            hollows_.push_back(i);
        }
    }
    std::ranges::sort(hollows_, {}, [&](uint32_t i) { return points[i].x; });

    // A polygon that crosses itself can run out of ears. The rest is then cut as it comes.
    bool tangled = false;
    uint32_t corner = 0;
    uint32_t next_pruning = count * 3 / 4; // Cutting ears makes hollow corners convex.
    for (uint32_t left = count, tried = 0; left > 2;) {
        const auto [previous, next, cut] = ring_[corner];
        tangled = tangled || tried > left;
        if (!tangled && !is_ear(corner)) {
            corner = next;
            ++tried;
            continue;
        }
        triangles_.push_back({previous, corner, next});
        ring_[corner].cut = true;
        ring_[previous].next = next;
        ring_[next].previous = previous;
        corner = ring_[next].next; // Skipping one makes fewer slivers than a fan has.
        tried = 0;
        if (--left == next_pruning) {
            std::erase_if(hollows_, [&](uint32_t i) { return ring_[i].cut || turn_at(i) > 0; });
            next_pruning = left * 3 / 4;
        }
    }
    return triangles_;
}

float Triangulator::turn_at(uint32_t corner) const {
    const Vec2 here = points_[corner];
    return cross(here - points_[ring_[corner].previous], points_[ring_[corner].next] - here);
}

bool Triangulator::is_ear(uint32_t corner) const {
    if (turn_at(corner) <= 0) {
        return false;
    }
    const Vec2 a = points_[ring_[corner].previous];
    const Vec2 b = points_[corner];
    const Vec2 c = points_[ring_[corner].next];
    const auto [left, right] = std::minmax({a.x, b.x, c.x});
    auto hollow =
        std::ranges::lower_bound(hollows_, left, {}, [&](uint32_t i) { return points_[i].x; });
    for (; hollow != hollows_.end() && points_[*hollow].x <= right; ++hollow) {
        const Vec2 point = points_[*hollow];
        if (cross(b - a, point - a) >= 0 && cross(c - b, point - b) >= 0 &&
            cross(a - c, point - c) >= 0 && !ring_[*hollow].cut && point != a && point != b &&
            point != c) {
            return false;
        }
    }
    return true;
}

} // namespace tenon::canvas
