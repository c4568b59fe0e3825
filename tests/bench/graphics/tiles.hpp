// What the contenders in C++ share: where each tile is.
#pragma once

#include "content.h"
#include "sprites/quads.hpp"

namespace bench {

struct Tile {
    float x, y;        ///< In the map.
    int32_t left, top; ///< In the atlas.
};

inline std::span<const bench_line> lines_of(const bench_content& content) {
    return {content.lines, BENCH_LINES};
}

/// Calls `visit(Tile)` for the tiles in view, or with `all` for the whole map.
template <class Visit>
void for_each_tile(const bench_scene& scene, const bench_content& content, bool all,
                   Visit&& visit) {
    const int32_t side = scene.side;
    const int32_t left = all ? 0 : static_cast<int32_t>(content.scroll_x) / side;
    const int32_t top = all ? 0 : static_cast<int32_t>(content.scroll_y) / side;
    const int32_t right = all ? BENCH_MAP_SIDE : left + BENCH_WIDTH / side + 1;
    const int32_t bottom = all ? BENCH_MAP_SIDE : top + BENCH_HEIGHT / side + 1;
    for (int32_t y = top; y < bottom; ++y) {
        for (int32_t x = left; x < right; ++x) {
            const int32_t image = content.map[y * BENCH_MAP_SIDE + x];
            visit(Tile{static_cast<float>(x * side), static_cast<float>(y * side),
                       image % BENCH_ATLAS_COLUMNS * (side + 2) + 1,
                       image / BENCH_ATLAS_COLUMNS * (side + 2) + 1});
        }
    }
}

} // namespace bench
