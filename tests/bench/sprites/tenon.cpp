// The scene as a Tenon game in C++: one ordinary call a sprite, by handle or by name.

#include "quads.hpp"

#include <tenon/game.hpp>

namespace {

using namespace bench;

class Sprites : public tenon::Game {
public:
    void load(tenon::Tick& tick) override {
        by_name_ = tick.host.setting("by_name", false);
        for (const bench_image& image : images_of(scene_)) {
            names_.emplace_back(image.file);
            handles_.push_back(tick.images.load(image.file));
        }
    }

    void update(tenon::Tick& tick) override {
        if (!bench_next_frame()) {
            tick.host.quit();
        }
    }

    void draw(tenon::Canvas& canvas) const override {
        if (scene_.backdrop.file != nullptr) {
            canvas.image(scene_.backdrop.file, {0, 0});
        }
        if (by_name_) {
            draw_sprites(canvas, names_);
        } else {
            draw_sprites(canvas, handles_);
        }
    }

private:
    void draw_sprites(tenon::Canvas& canvas, const auto& images) const {
        if (scene_.rotated) {
            for (const bench_sprite& s : sprites_of(scene_)) {
                canvas.image(
                    images[s.image], {s.x, s.y},
                    {.origin = tenon::centre, .rotation = s.angle, .tint = {s.r, s.g, s.b, s.a}});
            }
        } else {
            for (const bench_sprite& s : sprites_of(scene_)) {
                canvas.image(images[s.image], {s.x, s.y}, {.tint = {s.r, s.g, s.b, s.a}});
            }
        }
    }

    const bench_scene& scene_ = *bench_open();
    bool by_name_ = false;
    std::vector<std::string> names_;
    std::vector<tenon::Image> handles_;
};

} // namespace

TENON_GAME(Sprites)
