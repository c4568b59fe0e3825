// The gallery's pages. Each shows a few features, and finds what it needs by name.
#pragma once

#include <tenon/canvas.hpp>

namespace gallery {

using namespace tenon;

constexpr Color night{18, 21, 34};
constexpr Color slate{48, 56, 82};
constexpr Color chalk{226, 232, 246};
constexpr Color coral{255, 112, 96};
constexpr Color amber{255, 196, 84};
constexpr Color mint{84, 214, 164};
constexpr Color sky{92, 168, 255};

constexpr float turn = 6.2831853F;

struct Moment {
    float seconds;
    Vec2 pointer;
};

inline void caption(Canvas& canvas, std::string_view text, Vec2 middle) {
    canvas.text(text, middle, {.size = 14, .color = chalk.faded(0.7F), .origin = centre});
}

void make_images(const Resources& resources);
void make_world(const Resources& resources);
void make_meshes(const Resources& resources);

void draw_shapes(Canvas& canvas, Moment moment);
void draw_text(Canvas& canvas, Moment moment);
void draw_images(Canvas& canvas, Moment moment);
void draw_world(Canvas& canvas, Moment moment);
void draw_meshes(Canvas& canvas, Moment moment);
void draw_bloom(Canvas& canvas, Moment moment);
void draw_lens_flare(Canvas& canvas, Moment moment);
void draw_bokeh(Canvas& canvas, Moment moment);
void draw_depth_of_field(Canvas& canvas, Moment moment);
void draw_ripple(Canvas& canvas, Moment moment);

} // namespace gallery
