#include "pages.hpp"

#include <cmath>

namespace gallery {
namespace {

std::array<Vec2, 10> star() {
    std::array<Vec2, 10> points;
    for (size_t i = 0; i < points.size(); ++i) {
        const float angle = turn * static_cast<float>(i) / 10;
        points[i] = Vec2{std::sin(angle), -std::cos(angle)} * (i % 2 == 0 ? 62.0F : 26.0F);
    }
    return points;
}

void draw_blend(Canvas& canvas, Blend mode, Color backdrop, Vec2 middle, std::string_view name) {
    caption(canvas, name, middle + Vec2{0, 88});
    const auto scope = canvas.scope();
    canvas.translate(middle);
    canvas.rect({-75, -70, 150, 140}, backdrop, {.radius = 10});
    canvas.blend(mode);
    for (const Color color : {coral, mint, sky}) {
        canvas.circle({0, -22}, 38, color.faded(0.8F));
        canvas.rotate(turn / 3);
    }
}

} // namespace

void draw_shapes(Canvas& canvas, Moment moment) {
    canvas.rect({40, 40, 110, 70}, coral);
    canvas.rect({40, 125, 110, 70}, coral, {.outline = 3});
    canvas.rect({175, 40, 110, 70}, amber, {.radius = 18});
    canvas.rect({180, 135, 100, 55}, amber, {.radius = 18, .outline = 3, .rotation = 0.2F});
    canvas.circle({350, 75}, 36, mint);
    canvas.circle({350, 160}, 36, mint, {.outline = 6});
    for (int i = 0; i < 6; ++i) {
        const auto step = static_cast<float>(i);
        canvas.line({420 + 20 * step, 195}, {435 + 26 * step, 45}, sky,
                    {.width = 0.5F + 2 * step, .round = i % 2 == 1});
    }
    for (const float outline : {0.0F, 5.0F}) {
        const auto scope = canvas.scope();
        canvas.translate({680 + 32 * outline, 120});
        canvas.rotate(moment.seconds / 2);
        canvas.polygon(star(), amber.faded(0.8F), {.outline = outline});
    }

    std::array<Vec2, 177> wave;
    for (float x = 40; Vec2 & point : wave) {
        point = {x, 245 + 18 * std::sin(x / 30 + 2 * moment.seconds) * std::sin(x / 170)};
        x += 5;
    }
    canvas.polyline(wave, chalk, 2);

    draw_blend(canvas, Blend::Alpha, slate, {115, 370}, "alpha");
    draw_blend(canvas, Blend::Add, {0, 0, 0}, {295, 370}, "add");
    draw_blend(canvas, Blend::Multiply, chalk, {475, 370}, "multiply");

    caption(canvas, "z order: the left is drawn first", {670, 458});
    for (float z = 3; const Color color : {coral, amber, mint, sky}) {
        canvas.z(z);
        canvas.rect({690 - 34 * z, 365 - 20 * z, 70, 70}, color, {.radius = 10});
        --z;
    }
    caption(canvas, "clip", {860, 458});
    canvas.rect({800, 300, 120, 140}, slate);
    canvas.clip({800, 300, 120, 140});
    canvas.circle({860 + 50 * std::cos(moment.seconds), 340}, 60, coral);
}

} // namespace gallery
