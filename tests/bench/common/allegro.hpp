// What Allegro's peers share.
#pragma once

#include "common/stage.h"

#include <allegro5/allegro.h>
#include <allegro5/allegro_image.h>

namespace bench {

inline void open_allegro() {
    al_install_system(ALLEGRO_VERSION_INT, nullptr);
    al_init_image_addon();
    al_set_new_display_option(ALLEGRO_VSYNC, 2, ALLEGRO_SUGGEST);
    al_set_new_window_position(0, 0);
    al_create_display(BENCH_WIDTH, BENCH_HEIGHT);
}

} // namespace bench
