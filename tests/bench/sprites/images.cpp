#include "images.hpp"

#include "scene.h"

#include <cmath>

namespace bench {
namespace {

Pixel paint(Look look, int side, int index, int x, int y) {
    const double half = side / 2.0;
    const double radius = std::hypot(x + 0.5 - half, y + 0.5 - half) / half;
    switch (look) {
    case Look::Square: return {255, 255, 255, 128};
    case Look::Smoke: return {255, 255, 255, level((1 - radius) * 0.7)};
    case Look::Cutout: break;
    }
    constexpr double covers_55_percent = 0.837;
    return {level(1 - x / 64.0), level(1 - y / 64.0), level(1 - index % 64 / 80.0),
            level(radius < covers_55_percent ? 1 : 0)};
}

} // namespace

Images::Images(const std::string& prefix, Look look, int side, int count, bool with_backdrop) {
    for (int index = 0; index < count; ++index) {
        sprites.push_back(
            paintings_.make(prefix + std::to_string(index), side, side,
                            [&](int x, int y) { return paint(look, side, index, x, y); }));
    }
    const int pitch = side + 2;
    const int cells = count == 1 ? 1 : BENCH_ATLAS_COLUMNS;
    atlas = paintings_.make(prefix + "atlas", cells * pitch, cells * pitch, [&](int x, int y) {
        const auto inside = [&](int at) { return std::clamp(at % pitch - 1, 0, side - 1); };
        return paint(look, side, y / pitch * cells + x / pitch, inside(x), inside(y));
    });
    if (with_backdrop) {
        backdrop =
            paintings_.make(prefix + "backdrop", BENCH_WIDTH, BENCH_HEIGHT, [](int x, int y) {
                return Pixel{static_cast<uint8_t>(x / 8), static_cast<uint8_t>(y / 4),
                             static_cast<uint8_t>((x ^ y) % 128), 255};
            });
    }
}

} // namespace bench
