#include "pages.hpp"

namespace gallery {

void draw_text(Canvas& canvas, Moment moment) {
    canvas.text("AVATAR Today: kerning, and ffi fl ligatures", {40, 26}, {.size = 36});
    canvas.text("Ελληνικά, кириллица, e\u0301 and ñ, ∑ ♥ ☂", {40, 84},
                {.size = 22, .color = amber});
    canvas.text("Both ways: שלום עולם 123 and مرحبا بالعالم in one line", {40, 120},
                {.size = 22, .color = mint});
    canvas.text("Bad bytes \xFF and missing glyphs 漢 are marked", {40, 156},
                {.size = 22, .color = coral});
    canvas.text("for (;;) { monospace(); }", {40, 196},
                {.color = sky, .font = canvas.fonts().load("monospace")});
    for (Vec2 pen{40, 232}; const float size : {9.0F, 10.0F, 12.0F, 14.0F, 18.0F}) {
        canvas.text("Small print stays sharp", pen, {.size = size, .origin = {0, 0.5F}});
        pen.x += canvas.fonts().measure("Small print stays sharp", {.size = size}).x + 12;
    }

    constexpr std::string_view passage =
        "Lines wrap at spaces and hyphens to a box of any width, and each is then aligned in it. "
        "A panel can be measured to fit.";
    for (float x = 40; const Align align : {Align::Left, Align::Centre, Align::Right}) {
        const TextStyle style{.color = chalk, .width = 190, .align = align, .line_spacing = 1.1F};
        const float height = canvas.fonts().measure(passage, style).y;
        canvas.rect({x, 280, style.width + 24, height + 24}, slate, {.radius = 8});
        canvas.text(passage, {x + 12, 292}, style);
        x += 230;
    }

    canvas.translate({830, 350});
    canvas.rotate(moment.seconds / 2);
    canvas.text("Turned", {}, {.size = 40, .color = amber, .origin = centre});
}

} // namespace gallery
