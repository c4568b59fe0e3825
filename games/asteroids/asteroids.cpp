// Asteroids' scenes: from actions to the world, and from the world to the canvas.

#include "picture.hpp"

#include <tenon/kit/scenes.hpp>

#include <algorithm>

namespace asteroids {
namespace {

class Pause : public tenon::Scene {
    void update(tenon::Tick& tick) override {
        if (tick.input.pressed("pause")) {
            scenes().pop();
        }
    }

    void draw(tenon::Canvas& canvas) const override { draw_pause(canvas); }

    [[nodiscard]] tenon::Blocks blocks() const override { return {.input = true, .update = true}; }
};

class Play : public tenon::Scene {
    void init(tenon::Tick& tick) override {
        const auto count = [&](const char* setting) {
            return std::max<int>(tick.host.setting<uint8_t>(setting, 3), 1);
        };
        world_ = World(tick.host.seed(), count("lives"), count("rocks"));
        dt_ = tick.dt;
    }

    void update(tenon::Tick& tick) override {
        const tenon::Input& input = tick.input;
        if (input.pressed("pause")) {
            scenes().push<Pause>();
        }
        const Controls controls{
            .steer = input.axis("left", "right"),
            .thrust = input.value("thrust"),
            .brake = input.value("brake"),
            .fire_pressed = input.pressed("fire"),
            .fire_held = input.held("fire"),
        };
        world_.step(controls, tick.dt);
    }

    void draw(tenon::Canvas& canvas) const override { draw_world(canvas, world_, dt_); }

    World world_;
    float dt_ = 0;
};

} // namespace
} // namespace asteroids

TENON_GAME(tenon::SceneGame<asteroids::Play, asteroids::Pause>)
