#include "play.hpp"

#include "game_over.hpp"
#include "rock.hpp"

#include <tenon/audio.hpp>

namespace asteroids {
namespace {

constexpr int points_for_a_life = 5000;

} // namespace

void Play::init(Tick& tick) {
    lives_ = std::max<int>(tick.host.setting<uint8_t>("lives", 3), 1);
    ship_ = handle_of(objects().spawn<Ship>());
    start_wave(tick);
}

void Play::start_wave(Tick& tick) {
    const Ship* ship = objects().get(ship_);
    Rock::scatter(*this, std::max<int>(tick.host.setting<uint8_t>("rocks", 4), 1) + wave_,
                  ship != nullptr && wave_ > 0 ? ship->motion.position : field / 2);
    ++wave_;
    banner_ = Timer::after(2);
    tenon::Audio(tick.host).play("wave.wav");
}

void Play::on_event(tenon::Event& event) {
    interrupted_ |= (event.is<tenon::GamepadDisconnected>() || event.is<tenon::Minimized>()) &&
                    scenes().find<tenon::MenuScene>() == nullptr;
}

void Play::update(Tick& tick) {
    if ((std::exchange(interrupted_, false) || tick.input.pressed("pause")) && lives_ > 0) {
        scenes().push<Pause>();
    }
    banner_.advance(tick.dt);
    if (wreck_.advance(tick.dt) != 0) {
        if (lives_ > 0) {
            ship_ = handle_of(objects().spawn<Ship>());
        } else {
            scenes().push<GameOver>(score_, wave_);
        }
    }
    if (lull_.advance(tick.dt) != 0) {
        start_wave(tick);
    } else if (!lull_.running() && objects().count<Rock>() == 0) {
        lull_ = Timer::after(1.5F);
    }
}

void Play::add_score(int points) {
    lives_ += lives_ > 0 ? (score_ + points) / points_for_a_life - score_ / points_for_a_life : 0;
    score_ += points;
}

void Play::lose_a_life() {
    --lives_;
    wreck_ = Timer::after(1.5F);
}

void Play::draw(Canvas& canvas) const {
    const auto scope = canvas.scope();
    canvas.overlay();
    canvas.text(std::to_string(score_), {28, 16}, {.size = 36});
    for (int life = 0; life < std::min(lives_, 12); ++life) {
        canvas.image("ship.png", {40 + 26 * static_cast<float>(life), 80},
                     {.origin = tenon::centre, .scale = {0.3F, 0.3F}, .rotation = -turn / 4});
    }
    if (banner_.running()) {
        canvas.text("WAVE " + std::to_string(wave_), {field.x / 2, 150},
                    {.size = 44,
                     .color = Color{110, 225, 245}.faded(banner_.remaining()),
                     .origin = tenon::centre});
    }
}

void Play::fields(Fields& keep) {
    keep("score", score_);
    keep("lives", lives_);
    keep("wave", wave_);
    keep("ship", ship_);
    keep("wreck", wreck_);
    keep("lull", lull_);
    keep("banner", banner_);
}

} // namespace asteroids
