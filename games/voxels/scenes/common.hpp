// What the scenes share.
#pragma once

#include "events.hpp"

#include <tenon/kit/scenes.hpp>
#include <tenon/kit/theme.hpp>

namespace voxels {

using tenon::Canvas;
using tenon::Color;
using tenon::Event;
using tenon::Tick;
using tenon::Vec2;

inline constexpr Color accent{150, 220, 110};
inline constexpr Color plate{18, 23, 40, 190};

inline tenon::Theme voxels_theme() {
    return {.width = 340,
            .veil = {8, 24, 60, 40},
            .control = {42, 54, 84, 240},
            .focus = {48, 92, 76},
            .accent = accent};
}

/// Text on a dark plate, so that it can be read against anything.
inline void draw_tag(Canvas& canvas, std::string_view text, Vec2 position, Vec2 origin,
                     float opacity = 1) {
    const tenon::TextStyle style{.size = 17, .color = Color{}.faded(opacity), .origin = origin};
    const Vec2 size = canvas.fonts().measure(text, style);
    const Vec2 corner = position - Vec2{size.x * origin.x, size.y * origin.y};
    canvas.rect(tenon::Rect::at(corner, size).inset(-5), plate.faded(opacity), {.radius = 6});
    canvas.text(text, position, style);
}

/// One step of joining, over the dark. `line` counts the steps from 0.
inline void draw_progress(Canvas& canvas, int line, std::string_view text, float progress) {
    const Vec2 corner = canvas.size() / 2 + Vec2{-200, 64 * static_cast<float>(line) - 30};
    canvas.text(text, corner, {.size = 20, .color = {232, 238, 250}, .origin = {0, 1.3F}});
    canvas.rect(tenon::Rect::at(corner, {400, 8}), {36, 44, 62}, {.radius = 4});
    canvas.rect(tenon::Rect::at(corner, {400 * progress, 8}), accent, {.radius = 4});
}

} // namespace voxels
