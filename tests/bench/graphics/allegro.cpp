// Allegro 5, with deferred drawing on wherever it allows that.

#include "common/allegro.hpp"

#include "tiles.hpp"

#include <allegro5/allegro_primitives.h>
#include <allegro5/allegro_ttf.h>

#include <algorithm>

namespace {

using namespace bench;

void draw_mixed(const bench_scene& scene, ALLEGRO_BITMAP* sprite) {
    const auto side = static_cast<float>(scene.side);
    for (size_t i = 0; const bench_sprite& s : sprites_of(scene)) {
        const ALLEGRO_COLOR color = al_map_rgb(s.r, s.g, s.b);
        switch (i++ % 4) {
        case BENCH_SPRITE: al_draw_tinted_bitmap(sprite, color, s.x, s.y, 0); break;
        case BENCH_RECTANGLE:
            al_draw_filled_rectangle(s.x, s.y, s.x + side, s.y + side, color);
            break;
        case BENCH_CIRCLE:
            al_draw_filled_circle(s.x + side / 2, s.y + side / 2, side / 2, color);
            break;
        default: al_draw_line(s.x, s.y, s.x + side, s.y + side, color, 2);
        }
    }
}

void draw_fresh(const bench_scene& scene) {
    for (const bench_sprite& s : sprites_of(scene)) {
        const auto& [file, rgba, width, height] = scene.images[s.image];
        ALLEGRO_BITMAP* bitmap = al_create_bitmap(width, height);
        const ALLEGRO_LOCKED_REGION* rows =
            al_lock_bitmap(bitmap, ALLEGRO_PIXEL_FORMAT_ABGR_8888_LE, ALLEGRO_LOCK_WRITEONLY);
        for (ptrdiff_t y = 0; y < height; ++y) {
            std::copy_n(rgba + 4 * y * width, 4 * width,
                        static_cast<uint8_t*>(rows->data) + y * rows->pitch);
        }
        al_unlock_bitmap(bitmap);
        al_draw_bitmap(bitmap, s.x, s.y, 0);
        al_destroy_bitmap(bitmap);
    }
}

} // namespace

int main() {
    const bench_scene& scene = *bench_open();
    const bench_content& content = *bench_open_content();
    open_allegro();
    al_init_primitives_addon();
    al_init_font_addon();
    al_init_ttf_addon();
    ALLEGRO_BITMAP* bitmap =
        al_load_bitmap(content.kind == BENCH_TILES ? scene.atlas.file : scene.images[0].file);
    const ALLEGRO_FONT* font = al_load_ttf_font(content.font, BENCH_TEXT_SIZE, 0);
    const auto side = static_cast<float>(scene.side);

    while (bench_next_content()) {
        al_clear_to_color(al_map_rgb(0, 0, 0));
        al_hold_bitmap_drawing(content.kind == BENCH_TEXT || content.kind == BENCH_TILES);
        if (content.kind == BENCH_MIXED) {
            draw_mixed(scene, bitmap);
        } else if (content.kind == BENCH_FRESH) {
            draw_fresh(scene);
        } else if (content.kind == BENCH_TEXT) {
            for (const bench_line& line : lines_of(content)) {
                al_draw_text(font, al_map_rgb(255, 255, 255), line.x, line.y, 0, line.text);
            }
        } else {
            for_each_tile(scene, content, false, [&](const Tile& tile) {
                al_draw_bitmap_region(bitmap, static_cast<float>(tile.left),
                                      static_cast<float>(tile.top), side, side,
                                      tile.x - content.scroll_x, tile.y - content.scroll_y, 0);
            });
        }
        al_hold_bitmap_drawing(false);
        al_flip_display();
    }
    al_uninstall_system();
}
