// What the peers that batch by hand share: where each sprite's corners go.
#pragma once

#include "scene.h"

#include <array>
#include <cmath>
#include <numbers>
#include <span>

namespace bench {

constexpr float degrees_a_radian = 180 / std::numbers::pi_v<float>;

inline std::span<const bench_sprite> sprites_of(const bench_scene& scene) {
    return {scene.sprites, static_cast<size_t>(scene.count)};
}

inline std::span<const bench_image> images_of(const bench_scene& scene) {
    return {scene.images, static_cast<size_t>(scene.image_count)};
}

/// Calls `write(index, sprite, corners)` for each sprite. Corners go clockwise from the top left.
template <class Point, class Write> void for_each_quad(const bench_scene& scene, Write&& write) {
    const auto side = static_cast<float>(scene.side);
    size_t index = 0;
    if (scene.rotated) {
        for (const bench_sprite& s : sprites_of(scene)) {
            const float cos = std::cos(s.angle) * side / 2;
            const float sin = std::sin(s.angle) * side / 2;
            write(index++, s,
                  std::array<Point, 4>{{{s.x - cos + sin, s.y - sin - cos},
                                        {s.x + cos + sin, s.y + sin - cos},
                                        {s.x + cos - sin, s.y + sin + cos},
                                        {s.x - cos - sin, s.y - sin + cos}}});
        }
    } else {
        for (const bench_sprite& s : sprites_of(scene)) {
            write(
                index++, s,
                std::array<Point, 4>{
                    {{s.x, s.y}, {s.x + side, s.y}, {s.x + side, s.y + side}, {s.x, s.y + side}}});
        }
    }
}

/// The corners of each image in the atlas, in pixels times `unit`.
template <class Point> auto atlas_corners(const bench_scene& scene, float unit) {
    std::array<std::array<Point, 4>, BENCH_ATLAS_IMAGES> all{};
    for (int image = 0; auto& corners : all) {
        const int row = image / BENCH_ATLAS_COLUMNS;
        const float x =
            static_cast<float>(image++ % BENCH_ATLAS_COLUMNS * (scene.side + 2) + 1) * unit;
        const float y = static_cast<float>(row * (scene.side + 2) + 1) * unit;
        const float side = static_cast<float>(scene.side) * unit;
        corners = {{{x, y}, {x + side, y}, {x + side, y + side}, {x, y + side}}};
    }
    return all;
}

} // namespace bench
