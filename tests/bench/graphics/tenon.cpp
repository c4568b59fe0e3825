// The scenes as a Tenon game. With the setting `batched` it records the map or the text once.

#include "tiles.hpp"

#include <tenon/game.hpp>

namespace {

using namespace bench;
using namespace tenon;

class Graphics : public Game {
public:
    void load(Tick& tick) override {
        sprite_ = tick.images.load(scene_.images[0].file);
        atlas_ = tick.images.load(scene_.atlas.file);
        if (tick.host.setting("batched", false)) {
            batch_ =
                tick.batches.record("all", [&](Canvas& canvas) { draw_content(canvas, true); });
        }
    }

    void update(Tick& tick) override {
        if (!bench_next_content()) {
            tick.host.quit();
        }
    }

    void draw(Canvas& canvas) const override {
        if (content_.kind == BENCH_TILES) {
            canvas.camera({.target = {content_.scroll_x, content_.scroll_y}});
        }
        batch_.id != 0 ? canvas.batch(batch_) : draw_content(canvas, false);
    }

private:
    void draw_content(Canvas& canvas, bool all) const {
        if (content_.kind == BENCH_MIXED) {
            draw_mixed(canvas);
        } else if (content_.kind == BENCH_FRESH) {
            draw_fresh(canvas);
        } else if (content_.kind == BENCH_TILES) {
            draw_tiles(canvas, all);
        } else {
            for (const bench_line& line : lines_of(content_)) {
                canvas.text(line.text, {line.x, line.y}, {.size = BENCH_TEXT_SIZE});
            }
        }
    }

    void draw_mixed(Canvas& canvas) const {
        const auto side = static_cast<float>(scene_.side);
        for (size_t i = 0; const bench_sprite& s : sprites_of(scene_)) {
            const Color color{s.r, s.g, s.b, s.a};
            switch (i++ % 4) {
            case BENCH_SPRITE: canvas.image(sprite_, {s.x, s.y}, {.tint = color}); break;
            case BENCH_RECTANGLE: canvas.rect({s.x, s.y, side, side}, color); break;
            case BENCH_CIRCLE:
                canvas.circle({s.x + side / 2, s.y + side / 2}, side / 2, color);
                break;
            default: canvas.line({s.x, s.y}, {s.x + side, s.y + side}, color, {.width = 2});
            }
        }
    }

    void draw_fresh(Canvas& canvas) const {
        for (const bench_sprite& s : sprites_of(scene_)) {
            const auto& [file, rgba, width, height] = scene_.images[s.image];
            const std::span pixels(reinterpret_cast<const Color*>(rgba),
                                   static_cast<size_t>(width * height));
            const Image image = canvas.images().make("fresh", width, height, pixels);
            canvas.image(image, {s.x, s.y});
            canvas.images().free(image);
        }
    }

    void draw_tiles(Canvas& canvas, bool all) const {
        for_each_tile(scene_, content_, all, [&](const Tile& tile) {
            canvas.image(atlas_, {tile.x, tile.y},
                         {.source = {tile.left, tile.top, scene_.side, scene_.side}});
        });
    }

    const bench_scene& scene_ = *bench_open();
    const bench_content& content_ = *bench_open_content();
    Image sprite_{};
    Image atlas_{};
    Batch batch_{};
};

} // namespace

TENON_GAME(Graphics)
