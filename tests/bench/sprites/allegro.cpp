// Allegro 5, with deferred drawing on.

#include "common/allegro.hpp"

#include "quads.hpp"

#include <vector>

int main() {
    using namespace bench;
    const bench_scene& scene = *bench_open();
    open_allegro();

    std::vector<ALLEGRO_BITMAP*> bitmaps;
    for (const bench_image& image : images_of(scene)) {
        bitmaps.push_back(al_load_bitmap(image.file));
    }
    ALLEGRO_BITMAP* backdrop =
        scene.backdrop.file != nullptr ? al_load_bitmap(scene.backdrop.file) : nullptr;
    const float half = static_cast<float>(scene.side) / 2;

    while (bench_next_frame()) {
        al_clear_to_color(al_map_rgb(0, 0, 0));
        if (backdrop != nullptr) {
            al_set_blender(ALLEGRO_ADD, ALLEGRO_ONE, ALLEGRO_ZERO);
            al_draw_bitmap(backdrop, 0, 0, 0);
            al_set_blender(ALLEGRO_ADD, ALLEGRO_ONE, ALLEGRO_INVERSE_ALPHA);
        }
        al_hold_bitmap_drawing(true);
        for (const bench_sprite& s : sprites_of(scene)) {
            const ALLEGRO_COLOR tint = al_map_rgb(s.r, s.g, s.b);
            if (scene.rotated) {
                al_draw_tinted_rotated_bitmap(bitmaps[s.image], tint, half, half, s.x, s.y, s.angle,
                                              0);
            } else {
                al_draw_tinted_bitmap(bitmaps[s.image], tint, s.x, s.y, 0);
            }
        }
        al_hold_bitmap_drawing(false);
        al_flip_display();
    }
    al_uninstall_system();
}
