// A tile map of 256x256 as one static batch, under a camera.

#include "pages.hpp"

#include <cmath>
#include <tuple>

namespace gallery {
namespace {

constexpr Sheet tile_sheet{.cell_width = 16, .cell_height = 16};
constexpr int map_side = 256;

int32_t terrain_at(Vec2 place) {
    const float height = std::sin(place.x / 7 + 2 * std::sin(place.y / 11)) +
                         std::sin(place.y / 6 + 2 * std::sin(place.x / 13));
    return height < -0.5F ? 0 : height < -0.1F ? 1 : height < 1.1F ? 2 : 3;
}

} // namespace

void make_world(const Resources& resources) {
    const Image tiles = resources.images.make_target("tiles", 64, 16);
    resources.images.draw_on(tiles, [](Canvas& sheet) {
        for (float x = 0; const Color ground : {Color{44, 96, 168}, Color{222, 200, 140},
                                                Color{92, 166, 96}, Color{92, 166, 96}}) {
            sheet.rect({x, 0, 16, 16}, ground);
            sheet.rect({x + 3, 5, 5, 1}, Color{}.faded(0.2F));
            x += 16;
        }
        sheet.polygon({{56, 1}, {63, 14}, {49, 14}}, {30, 92, 66});
    });

    std::ignore = resources.batches.record("map", [&](Canvas& map) {
        for (int y = 0; y < map_side; ++y) {
            for (int x = 0; x < map_side; ++x) {
                const Vec2 place{static_cast<float>(x), static_cast<float>(y)};
                map.image(tiles, place * 16, {.source = tile_sheet.cell(terrain_at(place))});
            }
        }
    });
}

void draw_world(Canvas& canvas, Moment moment) {
    const Batch map = canvas.batches().load("map");
    const Vec2 hero =
        Vec2{2048, 2048} + Vec2{std::cos(moment.seconds / 9), std::sin(moment.seconds / 9)} * 900;
    const Camera camera{.target = hero, .anchor = canvas.size() / 2, .zoom = 2};
    {
        const auto scope = canvas.scope();
        canvas.camera(camera);
        canvas.batch(map);
        canvas.circle(hero, 7, coral);
        canvas.text("you", hero - Vec2{0, 16}, {.size = 11, .origin = centre});

        const Vec2 tile = camera.to_world(moment.pointer) / 16;
        canvas.rect({16 * std::floor(tile.x), 16 * std::floor(tile.y), 16, 16}, chalk,
                    {.outline = 1});
    }

    const Rect inset{canvas.size().x - 240, 20, 220, 160};
    canvas.rect(inset.inset(-4), night, {.radius = 4});
    canvas.clip(inset);
    canvas.camera({.target = hero, .anchor = inset.centre(), .zoom = 0.2F, .rotation = 0.4F});
    canvas.batch(map);
    canvas.circle(hero, 20, coral);
}

} // namespace gallery
