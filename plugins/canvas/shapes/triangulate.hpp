// Cutting a polygon into triangles.
#pragma once

#include "frame/plane.hpp"

#include <array>
#include <span>
#include <vector>

namespace tenon::canvas {

/// Keeps its memory from one polygon to the next.
class Triangulator {
public:
    using Triangle = std::array<uint32_t, 3>;

    /// For at least three points that run clockwise on the screen. It always gives two triangles
    /// fewer than points, which cover the polygon exactly unless that crosses itself.
    std::span<const Triangle> operator()(std::span<const Vec2> points);

private:
    struct Corner {
        uint32_t previous, next;
        bool cut;
    };

    [[nodiscard]] float turn_at(uint32_t corner) const;
    [[nodiscard]] bool is_ear(uint32_t corner) const;

    std::span<const Vec2> points_;
    std::vector<Corner> ring_;
    std::vector<uint32_t> hollows_; ///< The corners that may not be convex, by x.
    std::vector<Triangle> triangles_;
};

} // namespace tenon::canvas
