// What flies through the field, whose edges wrap around.
#pragma once

#include <tenon/kit/objects.hpp>
#include <tenon/kit/physics.hpp>
#include <tenon/kit/timer.hpp>

#include <numbers>

namespace asteroids {

using tenon::Canvas;
using tenon::Color;
using tenon::Fields;
using tenon::Tick;
using tenon::Timer;
using tenon::Vec2;

/// The logical size in tenon.toml, so that a seed means one game in every window.
constexpr Vec2 field{1280, 720};
constexpr float turn = 2 * std::numbers::pi_v<float>;

struct Body : tenon::Object {
    tenon::Motion motion;
    float angle = 0;
    float spin = 0;
    Vec2 last_move; ///< With `last_turn`, for drawing it between two ticks.
    float last_turn = 0;

    void update(Tick& tick) override { move(tick.dt); }
    void fields(Fields& keep) override;

    void move(float dt, Vec2 acceleration = {}, float drag = 0);

    /// From this to the other, the short way round.
    [[nodiscard]] Vec2 way_to(const Body& other) const;

    /// Draws an image where it is, and again beyond each edge that it hangs over.
    void put(Canvas& canvas, std::string_view image, float reach, tenon::Style style = {}) const;

    /// Plays a sound from its side of the field.
    void sound(Tick& tick, std::string_view file, float pitch = 1) const;

    void burst(int sparks, Color color) const;
};

struct Spark final : Body {
    Timer life;
    Color color;

    void update(Tick& tick) override;
    void draw(Canvas& canvas) const override;
    void fields(Fields& keep) override;
};

} // namespace asteroids
