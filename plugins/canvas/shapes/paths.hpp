// Polygons and polylines, as path records.
#pragma once

#include "frame/pen.hpp"
#include "shapes/triangulate.hpp"
#include "support/text_cache.hpp"

namespace tenon::canvas {

class Paths {
public:
    void polygon(Pen& pen, std::span<const tenon_vec2> points, tenon_color color);
    void polyline(Pen& pen, std::span<const tenon_vec2> points, tenon_color color, float width,
                  bool closed);

    /// At the end of a frame.
    void trim() { cut_.trim(); }

private:
    std::span<const Triangulator::Triangle> triangles();
    /// Keeps the finite points that differ from the one before.
    void take(std::span<const tenon_vec2> points, bool closed);

    /// For each corner of the closed path. One that would be longer than the limit is cut to it if
    /// `shortened`, and is otherwise zero.
    void find_miters(bool shortened);

    std::vector<Vec2> points_;
    std::vector<tenon_miter> miters_;
    Triangulator triangulate_;
    TextCache<uint32_t, bool, Triangulator::Triangle> cut_{16384}; ///< By the bytes of the points.
};

} // namespace tenon::canvas
