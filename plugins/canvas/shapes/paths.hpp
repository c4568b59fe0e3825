// Polygons and polylines, as path records.
#pragma once

#include "frame/pen.hpp"
#include "shapes/triangulate.hpp"

namespace tenon::canvas {

class Paths {
public:
    void polygon(Pen& pen, std::span<const tenon_vec2> points, tenon_color color);
    void polyline(Pen& pen, std::span<const tenon_vec2> points, tenon_color color, float width,
                  bool closed);

private:
    /// Keeps the finite points that differ from the one before.
    void take(std::span<const tenon_vec2> points, bool closed);

    /// For each corner of the closed path. One that would be longer than the limit is cut to it if
    /// `shortened`, and is otherwise zero.
    void find_miters(bool shortened);

    std::vector<Vec2> points_;
    std::vector<tenon_miter> miters_;
    Triangulator triangulate_;
};

} // namespace tenon::canvas
