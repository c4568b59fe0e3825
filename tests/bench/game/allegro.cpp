// Allegro 5, with deferred drawing on wherever it allows that.

#include "common/allegro.hpp"

#include "map.hpp"

#include <allegro5/allegro_primitives.h>
#include <allegro5/allegro_ttf.h>

#include <array>

int main() {
    const bench_world& world = *bench_open_world();
    bench::open_allegro();
    al_init_primitives_addon();
    al_init_font_addon();
    al_init_ttf_addon();
    ALLEGRO_BITMAP* tiles = al_load_bitmap(world.tiles.file);
    ALLEGRO_BITMAP* spark = al_load_bitmap(world.spark.file);
    std::array<ALLEGRO_BITMAP*, BENCH_SHEETS> sheets{};
    for (size_t i = 0; ALLEGRO_BITMAP * &sheet : sheets) {
        sheet = al_load_bitmap(world.sheets[i++].file);
    }
    const ALLEGRO_FONT* font = al_load_ttf_font(world.font, BENCH_LABEL_SIZE, 0);
    const ALLEGRO_COLOR white = al_map_rgb(255, 255, 255);
    const auto hold_with = [](int share_beneath) {
        al_hold_bitmap_drawing(false);
        al_set_blender(ALLEGRO_ADD, ALLEGRO_ONE, share_beneath);
        al_hold_bitmap_drawing(true);
    };

    while (bench_next_world()) {
        al_clear_to_color(al_map_rgb(0, 0, 0));
        hold_with(ALLEGRO_ZERO);
        bench::for_each_shown_tile(world, [&](float x, float y, int left) {
            al_draw_bitmap_region(tiles, static_cast<float>(left), 0, BENCH_TILE, BENCH_TILE, x, y,
                                  0);
        });
        hold_with(ALLEGRO_INVERSE_ALPHA);
        for (const bench_actor& actor : world.actors) {
            const auto side = static_cast<float>(world.sheets[actor.sheet].height);
            al_draw_tinted_scaled_rotated_bitmap_region(
                sheets[static_cast<size_t>(actor.sheet)], static_cast<float>(actor.cell) * side, 0,
                side, side, white, side / 2, side / 2, actor.x, actor.y, actor.scale, actor.scale,
                actor.angle, 0);
        }
        hold_with(ALLEGRO_ONE);
        for (const auto& [x, y, r, g, b, a] : world.sparks) {
            al_draw_tinted_bitmap(spark, al_premul_rgba(r, g, b, a), x, y, 0);
        }
        hold_with(ALLEGRO_INVERSE_ALPHA);
        al_hold_bitmap_drawing(false);
        for (const auto& [x, y, filled] : world.bars) {
            al_draw_filled_rectangle(x, y, x + float{BENCH_BAR_WIDTH}, y + float{BENCH_BAR_HEIGHT},
                                     al_map_rgb(0, 0, 0));
            al_draw_filled_rectangle(x, y, x + filled, y + float{BENCH_BAR_HEIGHT},
                                     al_map_rgb(0, 255, 0));
        }
        for (const auto& [x, y, to_x, to_y, radius] : world.beams) {
            al_draw_line(x, y, to_x, to_y, al_map_rgb(255, 255, 0), 2);
            al_draw_filled_circle(to_x, to_y, radius, al_premul_rgba(255, 0, 0, 128));
        }
        al_hold_bitmap_drawing(true);
        for (const auto& [x, y, text] : world.labels) {
            al_draw_text(font, white, x, y, 0, text);
        }
        al_hold_bitmap_drawing(false);
        al_flip_display();
    }
    al_uninstall_system();
}
