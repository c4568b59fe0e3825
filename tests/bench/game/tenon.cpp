// The world as a Tenon game in C++.

#include "map.hpp"

#include <tenon/game.hpp>

namespace {

using namespace tenon;

class WorldGame : public Game {
public:
    void load(Tick& tick) override {
        tiles_ = tick.images.load(world_.tiles.file);
        spark_ = tick.images.load(world_.spark.file);
        for (size_t i = 0; Image & sheet : sheets_) {
            sheet = tick.images.load(world_.sheets[i++].file);
        }
    }

    void update(Tick& tick) override {
        if (!bench_next_world()) {
            tick.host.quit();
        }
    }

    void draw(Canvas& canvas) const override {
        bench::for_each_shown_tile(world_, [&](float x, float y, int left) {
            canvas.image(tiles_, {x, y}, {.source = {left, 0, BENCH_TILE, BENCH_TILE}});
        });
        for (const bench_actor& actor : world_.actors) {
            const int side = world_.sheets[actor.sheet].height;
            canvas.image(sheets_[static_cast<size_t>(actor.sheet)], {actor.x, actor.y},
                         {.origin = centre,
                          .scale = {actor.scale, actor.scale},
                          .rotation = actor.angle,
                          .source = {actor.cell * side, 0, side, side}});
        }
        canvas.blend(Blend::Add);
        for (const auto& [x, y, r, g, b, a] : world_.sparks) {
            canvas.image(spark_, {x, y}, {.tint = {r, g, b, a}});
        }
        canvas.blend(Blend::Alpha);
        for (const auto& [x, y, filled] : world_.bars) {
            canvas.rect({x, y, BENCH_BAR_WIDTH, BENCH_BAR_HEIGHT}, {0, 0, 0});
            canvas.rect({x, y, filled, BENCH_BAR_HEIGHT}, {0, 255, 0});
        }
        for (const auto& [x, y, to_x, to_y, radius] : world_.beams) {
            canvas.line({x, y}, {to_x, to_y}, {255, 255, 0}, {.width = 2});
            canvas.circle({to_x, to_y}, radius, {255, 0, 0, 128});
        }
        for (const auto& [x, y, text] : world_.labels) {
            canvas.text(text, {x, y}, {.size = BENCH_LABEL_SIZE});
        }
    }

private:
    const bench_world& world_ = *bench_open_world();
    Image tiles_{};
    Image spark_{};
    std::array<Image, BENCH_SHEETS> sheets_{};
};

} // namespace

TENON_GAME(WorldGame)
