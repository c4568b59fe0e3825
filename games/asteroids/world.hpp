// The rules of Asteroids. They know nothing of keys or pictures.
#pragma once

#include <tenon/kit/random.hpp>

#include <cmath>
#include <numbers>
#include <vector>

namespace asteroids {

using tenon::Vec2;

/// The same for every window, so that a seed means one game. Its edges wrap around.
constexpr Vec2 field{1280, 720};
constexpr float turn = 2 * std::numbers::pi_v<float>;

inline Vec2 heading(float angle) {
    return {std::cos(angle), std::sin(angle)};
}

struct Body {
    Vec2 position{};
    Vec2 velocity{};
    float angle = 0;
    float spin = 0;

    void move(float dt);
    [[nodiscard]] bool touches(const Body& other, float distance) const;
};

struct Ship : Body {
    static constexpr float radius = 13;

    float thrust = 0;
    float shield = 0; ///< Seconds of safety left.
    float reload = 0; ///< Seconds until a held trigger fires again.
    float wreck = 0;  ///< Seconds until it is back. 0 while it flies.
};

struct Rock : Body {
    static constexpr uint32_t shapes = 3;
    static constexpr int largest = 3;

    int size = largest;
    uint32_t shape = 0;

    [[nodiscard]] float radius() const { return 7.0F * static_cast<float>(1 << size); }
};

/// A bullet or a spark.
struct Mote : Body {
    float life = 0; ///< Seconds left.
};

struct Controls {
    float steer = 0; ///< From -1 for left to 1 for right.
    float thrust = 0;
    float brake = 0;
    bool fire_pressed = false;
    bool fire_held = false;
};

class World {
public:
    World() = default;
    World(uint64_t seed, int starting_lives, int first_wave_rocks);

    void step(const Controls& controls, float dt);

    Ship ship;
    std::vector<Rock> rocks;
    std::vector<Mote> bullets;
    std::vector<Mote> sparks;
    int score = 0;
    int lives = 0;

private:
    void restart();
    void launch_ship();
    void start_wave();
    void fly(const Controls& controls, float dt);
    void collide();
    void shatter(size_t rock_index);
    void burst(const Body& source, int count);

    tenon::Random random_;
    int starting_lives_ = 0;
    int first_wave_rocks_ = 0;
    int wave_ = 0;
};

} // namespace asteroids
