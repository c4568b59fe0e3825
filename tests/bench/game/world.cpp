#include "world.h"

#include "common/clock.hpp"
#include "common/paintings.hpp"

#include <tenon/kit/random.hpp>

#include <fmt/format.h>

#include <array>
#include <cmath>

namespace bench {
namespace {

struct Drift {
    float dx, dy, spin;
};

class World {
public:
    World() {
        paint();
        view.font = DEJAVU_DIR "/DejaVuSans.ttf";
        for (auto& row : view.map) {
            std::ranges::generate(row, [&] { return random_.below(BENCH_TILE_KINDS); });
        }
        // Sheets alternate, as they do once a game has sorted its sprites by depth.
        for (size_t i = 0; bench_actor & actor : view.actors) {
            actor = {across(),
                     down(),
                     i % 5 == 1 ? random_.between(0.6F, 1.6F) : 1,
                     0,
                     static_cast<int32_t>(random_.below(BENCH_SHEETS)),
                     0};
            actor_drifts_[i] = drift(i % 5 == 3 ? 0.05F : 0);
            ++i;
        }
        for (size_t i = 0; bench_spark & spark : view.sparks) {
            spark = {across(), down(), 255, static_cast<uint8_t>(64 + random_.below(160)), 40, 255};
            spark_drifts_[i++] = drift(0);
        }
    }

    bool next_frame() {
        const bool goes_on = clock_.next_frame();
        ++frame_;
        view.scroll_x = 5 * frame_;
        view.scroll_y = 3 * frame_;
        for (size_t i = 0; bench_actor & actor : view.actors) {
            move(actor, actor_drifts_[i]);
            actor.angle += actor_drifts_[i].spin;
            actor.cell = (frame_ / 6 + static_cast<int32_t>(i++)) % BENCH_SHEET_CELLS;
        }
        for (size_t i = 0; bench_spark & spark : view.sparks) {
            move(spark, spark_drifts_[i]);
            spark.a = static_cast<uint8_t>(static_cast<int32_t>(i++) - 4 * frame_);
        }
        mark_actors();
        return goes_on;
    }

    bench_world view{};

private:
    float across() { return random_.between(0, BENCH_WIDTH); }
    float down() { return random_.between(0, BENCH_HEIGHT); }
    Drift drift(float spin) { return {random_.between(-2, 2), random_.between(-2, 2), spin}; }

    static void move(auto& thing, Drift& way) {
        thing.x += way.dx;
        thing.y += way.dy;
        way.dx = thing.x < 0 || thing.x > float{BENCH_WIDTH} ? -way.dx : way.dx;
        way.dy = thing.y < 0 || thing.y > float{BENCH_HEIGHT} ? -way.dy : way.dy;
    }

    void mark_actors() {
        const bench_actor* actor = view.actors;
        for (int count = frame_; bench_bar & bar : view.bars) {
            bar = {actor->x - 12, actor->y - 20, static_cast<float>(1 + count++ % BENCH_BAR_WIDTH)};
            ++actor;
        }
        for (int count = frame_; bench_beam & beam : view.beams) {
            beam = {actor->x, actor->y, actor->x + 90, actor->y - 50,
                    static_cast<float>(6 + count++ % 14)};
            ++actor;
        }
        constexpr std::array words{"Score", "Gold carried", "Arrows left", "Critical hit", "Wave"};
        for (size_t i = 0; bench_label & label : view.labels) {
            label = {std::floor(actor[i].x), std::floor(actor[i].y), {}};
            fmt::format_to_n(label.text, sizeof label.text - 1, "{} {}", words[i % words.size()],
                             static_cast<size_t>(frame_) * (7 + 40 * i) + i);
            ++i;
        }
    }

    void paint() {
        view.tiles = paintings_.make(
            "world_tiles", BENCH_TILE * BENCH_TILE_KINDS, BENCH_TILE, [](int x, int y) {
                const int kind = x / BENCH_TILE;
                return Pixel{level(0.1 + kind / 80.0), level(0.25 + ((x ^ y) & 7) / 60.0),
                             level(0.3 - kind / 60.0), 255};
            });
        constexpr std::array<int, BENCH_SHEETS> sides{16, 24, 32, 48};
        for (size_t sheet = 0; const int side : sides) {
            const auto creature = [&](int x, int y) {
                const int cell = x / side;
                const double u = 2 * (x % side + 0.5) / side - 1;
                const double v = 2 * (y + 0.5) / side - 1;
                const bool inside = std::hypot(u * (1.15 + cell / 20.0), v * 1.15) < 1;
                return Pixel{level(side / 48.0), level(0.6 + u / 3), level(0.6 + v / 3),
                             level(inside ? 1 : 0)};
            };
            view.sheets[sheet++] = paintings_.make(fmt::format("world_sheet{}", side),
                                                   side * BENCH_SHEET_CELLS, side, creature);
        }
        view.spark = paintings_.make("world_spark", 16, 16, [](int x, int y) {
            return Pixel{255, 255, 255, level(1 - std::hypot(x - 7.5, y - 7.5) / 8)};
        });
    }

    tenon::Random random_{1};
    Paintings paintings_;
    std::array<Drift, BENCH_ACTORS> actor_drifts_{};
    std::array<Drift, BENCH_SPARKS> spark_drifts_{};
    int32_t frame_ = 0;
    FrameClock clock_;
};

World& the_world() {
    static World world;
    return world;
}

} // namespace
} // namespace bench

const bench_world* bench_open_world() {
    return &bench::the_world().view;
}

bool bench_next_world() {
    return bench::the_world().next_frame();
}
