#include "pages.hpp"

#include <cmath>
#include <vector>

namespace gallery {
namespace {

constexpr Sheet coin_sheet{.cell_width = 16, .cell_height = 16};
constexpr Animation coin_spin{.count = 6, .rate = 8};
constexpr int32_t plasma_side = 64;

/// A coin that turns, in six cells.
std::vector<Color> coin_pixels() {
    std::vector<Color> pixels;
    for (int y = 0; y < 16; ++y) {
        for (int x = 0; x < 6 * 16; ++x) {
            const int cell = x / 16;
            const float facing =
                0.15F + 0.85F * std::abs(std::cos(turn * static_cast<float>(cell) / 12));
            const float reach = std::hypot((static_cast<float>(x % 16) - 7.5F) / facing,
                                           static_cast<float>(y) - 7.5F);
            const bool raised = reach > 6 || reach < 2.5F;
            pixels.push_back(reach > 7.7F ? Color{0, 0, 0, 0}
                             : raised     ? amber
                                          : Color{214, 140, 40});
        }
    }
    return pixels;
}

auto plasma_pixels(float seconds) {
    std::array<Color, size_t{plasma_side} * plasma_side> pixels;
    for (int i = 0; Color & pixel : pixels) {
        const int row = i / plasma_side;
        const auto x = static_cast<float>(i++ % plasma_side) / 9;
        const auto y = static_cast<float>(row) / 9;
        const float wave = std::sin(x + seconds) + std::sin(y + std::sin(x + y - seconds));
        const auto level = [&](float phase) {
            return static_cast<uint8_t>(150 + 100 * std::sin(wave + phase));
        };
        pixel = {level(0), level(2), level(4)};
    }
    return pixels;
}

} // namespace

void make_images(const Resources& resources) {
    const Images& images = resources.images;
    images.set_filter(images.make("coin", 96, 16, coin_pixels()), Filter::Nearest);
    images.set_filter(images.make("smooth coin", 96, 16, coin_pixels()), Filter::Linear);
    images.set_filter(images.make("plasma", plasma_side, plasma_side), Filter::Linear);

    // A target can be drawn on once, here, as well as in every frame.
    images.draw_on(images.make_target("badge", 160, 160), [](Canvas& badge) {
        badge.clear({0, 0, 0, 0});
        badge.circle({80, 80}, 78, sky.faded(0.6F));
        badge.circle({80, 80}, 78, chalk, {.outline = 4});
        badge.text("drawn\nonce", {80, 80}, {.size = 30, .align = Align::Centre, .origin = centre});
    });
}

void draw_images(Canvas& canvas, Moment moment) {
    canvas.image("coin", {40, 50}, {.scale = {5, 5}});
    caption(canvas, "a sheet, made from pixels", {280, 160});

    const PixelRect cell = coin_sheet.cell(coin_spin.index(moment.seconds));
    canvas.image("coin", {660, 90}, {.origin = centre, .scale = {7, 7}, .source = cell});
    caption(canvas, "nearest", {660, 160});
    canvas.image("smooth coin", {830, 90}, {.origin = centre, .scale = {7, 7}, .source = cell});
    caption(canvas, "linear", {830, 160});

    const Image plasma = canvas.images().load("plasma");
    canvas.images().update(plasma, plasma_pixels(moment.seconds));
    canvas.image(plasma, {40, 230}, {.scale = {3, 3}});
    caption(canvas, "updated each frame", {136, 445});

    canvas.image("badge", {400, 326}, {.origin = centre});
    canvas.image("badge", {520, 326}, {.origin = centre, .tint = amber});
    caption(canvas, "a target, plain and tinted", {460, 445});

    canvas.image(plasma, {790, 326},
                 {.origin = centre, .scale = {-2, 2}, .rotation = moment.seconds});
    caption(canvas, "flipped and turned", {790, 445});
}

} // namespace gallery
