// The fields of the canvas's plain values, so that a game can keep them.
#pragma once

#include <tenon/canvas.hpp>

namespace tenon {

inline void fields(Fields& keep, Color& color) {
    keep.values("", &color.r, 4);
}

inline void fields(Fields& keep, Rect& area) {
    keep.values("", &area.x, 4);
}

inline void fields(Fields& keep, PixelRect& area) {
    keep.values("", &area.x, 4);
}

inline void fields(Fields& keep, Vec3& point) {
    keep.values("", &point.x, 3);
}

inline void fields(Fields& keep, Camera& camera) {
    keep("target", camera.target);
    keep("anchor", camera.anchor);
    keep("zoom", camera.zoom);
    keep("rotation", camera.rotation);
}

inline void fields(Fields& keep, Animation& animation) {
    keep("first", animation.first);
    keep("count", animation.count);
    keep("rate", animation.rate);
    keep("cycle", animation.cycle);
}

} // namespace tenon
