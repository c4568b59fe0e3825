// The part of the world's map that shows.
#pragma once

#include "world.h"

namespace bench {

/// Calls `draw(x, y, left)` with each tile's place in the window, and its place in their image.
template <class Draw> void for_each_shown_tile(const bench_world& world, Draw&& draw) {
    for (int row = world.scroll_y / BENCH_TILE; row * BENCH_TILE < world.scroll_y + BENCH_HEIGHT;
         ++row) {
        for (int column = world.scroll_x / BENCH_TILE;
             column * BENCH_TILE < world.scroll_x + BENCH_WIDTH; ++column) {
            draw(static_cast<float>(column * BENCH_TILE - world.scroll_x),
                 static_cast<float>(row * BENCH_TILE - world.scroll_y),
                 world.map[row][column] * BENCH_TILE);
        }
    }
}

} // namespace bench
