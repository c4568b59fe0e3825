// post.json has every effect switched off, and each of these pages switches one on.

#include "pages.hpp"

#include <cmath>

namespace gallery {

void draw_bloom(Canvas& canvas, Moment moment) {
    canvas.effect("bloom", "enabled", 1);
    canvas.clear({6, 7, 14});
    canvas.text("Plain white", {480, 110}, {.size = 64, .origin = centre});
    canvas.text("Dim things do not glow", {480, 180},
                {.size = 22, .color = {110, 116, 136}, .origin = centre});
    canvas.circle({240, 330}, 70, {255, 60, 150}, {.outline = 7});
    canvas.rect({410, 260, 140, 140}, {60, 220, 255},
                {.radius = 20, .outline = 7, .rotation = moment.seconds / 3});
    canvas.polygon({{720, 260}, {800, 396}, {640, 396}}, amber, {.outline = 7});
}

void draw_lens_flare(Canvas& canvas, Moment moment) {
    canvas.effect("lens_flare", "enabled", 1);
    canvas.effect("bloom", "enabled", 1);
    canvas.clear({16, 26, 56});
    canvas.circle({290 + 60 * std::sin(moment.seconds / 2), 150}, 24, {});
    canvas.polygon({{0, 540}, {0, 430}, {190, 330}, {380, 450}, {640, 300}, {960, 460}, {960, 540}},
                   {8, 12, 26});
}

void draw_bokeh(Canvas& canvas, Moment moment) {
    canvas.effect("bokeh", "enabled", 1);
    const std::array lights{Color{}, amber, coral, sky, mint};
    for (size_t i = 0; i < 70; ++i) {
        const auto step = static_cast<float>(i);
        const Vec2 place{std::fmod(step * 593.3F, 960.0F),
                         260 + 210 * std::sin(step * 7.1F + moment.seconds / 9)};
        canvas.circle(place, 2.5F, lights[i % lights.size()]);
    }
    canvas.overlay();
    canvas.text("The overlay stays crisp", canvas.size() / 2, {.size = 40, .origin = centre});
}

void draw_depth_of_field(Canvas& canvas, Moment moment) {
    canvas.effect("bokeh", "enabled", 1);
    canvas.effect("bokeh", "focus", 9.5F);
    draw_meshes(canvas, moment);
}

void draw_ripple(Canvas& canvas, Moment moment) {
    canvas.effect("ripple", "enabled", 1);
    canvas.effect("ripple", "time", moment.seconds);
    draw_world(canvas, moment);
}

} // namespace gallery
