#include "world.hpp"

#include <algorithm>

namespace asteroids {
namespace {

// In pixels, radians and seconds.
constexpr float steering = 4.2F;
constexpr float acceleration = 420;
constexpr float drag = 0.45F;
constexpr float braking = 3;
constexpr float bullet_speed = 640;
constexpr float bullet_life = 0.9F;
constexpr float reload_time = 0.2F;
constexpr float shield_time = 3;

void count_down(float& seconds, float dt) {
    seconds = std::max(seconds - dt, 0.0F);
}

void age(std::vector<Mote>& motes, float dt) {
    for (Mote& mote : motes) {
        mote.move(dt);
        mote.life -= dt;
    }
    std::erase_if(motes, [](const Mote& mote) { return mote.life <= 0; });
}

} // namespace

void Body::move(float dt) {
    position += velocity * dt;
    position.x -= field.x * std::floor(position.x / field.x);
    position.y -= field.y * std::floor(position.y / field.y);
    angle = std::remainder(angle + spin * dt, turn);
}

bool Body::touches(const Body& other, float distance) const {
    const Vec2 gap{std::remainder(position.x - other.position.x, field.x),
                   std::remainder(position.y - other.position.y, field.y)};
    return dot(gap, gap) < distance * distance;
}

World::World(uint64_t seed, int starting_lives, int first_wave_rocks)
    : random_(seed), starting_lives_(starting_lives), first_wave_rocks_(first_wave_rocks) {
    rocks.reserve(256);
    bullets.reserve(64);
    sparks.reserve(1024);
    restart();
}

void World::step(const Controls& controls, float dt) {
    if (ship.wreck == 0) {
        fly(controls, dt);
    } else if (count_down(ship.wreck, dt); ship.wreck == 0) {
        lives > 0 ? launch_ship() : restart();
    }
    for (Rock& rock : rocks) {
        rock.move(dt);
    }
    age(bullets, dt);
    age(sparks, dt);
    collide();
    if (rocks.empty()) {
        start_wave();
    }
}

void World::restart() {
    score = 0;
    lives = starting_lives_;
    wave_ = 0;
    rocks.clear();
    launch_ship();
    start_wave();
}

void World::launch_ship() {
    ship = {};
    ship.position = field / 2;
    ship.angle = -turn / 4;
    ship.shield = shield_time;
}

void World::start_wave() {
    for (int i = 0; i < first_wave_rocks_ + wave_; ++i) {
        Rock& rock = rocks.emplace_back();
        do {
            rock.position = {random_.between(0, field.x), random_.between(0, field.y)};
        } while (rock.touches(ship, 240));
        rock.angle = random_.between(0, turn);
        rock.velocity = heading(rock.angle) * random_.between(30, 70);
        rock.spin = random_.between(-0.7F, 0.7F);
        rock.shape = random_.below(Rock::shapes);
    }
    ++wave_;
}

void World::fly(const Controls& controls, float dt) {
    ship.thrust = controls.thrust;
    ship.spin = steering * controls.steer;
    ship.velocity += heading(ship.angle) * (acceleration * controls.thrust * dt);
    ship.velocity *= std::exp(-(drag + braking * controls.brake) * dt);
    ship.move(dt);
    count_down(ship.shield, dt);
    count_down(ship.reload, dt);

    if (controls.fire_pressed || (controls.fire_held && ship.reload == 0)) {
        const Vec2 aim = heading(ship.angle);
        bullets.push_back(
            {{ship.position + aim * Ship::radius, ship.velocity + aim * bullet_speed, ship.angle},
             bullet_life});
        ship.reload = reload_time;
    }
}

void World::collide() {
    // Backwards, so that shattering a rock disturbs only those already seen.
    for (size_t i = rocks.size(); i-- > 0;) {
        const Rock& rock = rocks[i];
        const auto hit = std::ranges::find_if(
            bullets, [&](const Mote& bullet) { return rock.touches(bullet, rock.radius() + 3); });
        if (hit != bullets.end()) {
            bullets.erase(hit);
            score += 10 << (Rock::largest - rock.size);
            shatter(i);
        } else if (ship.wreck == 0 && ship.shield == 0 &&
                   rock.touches(ship, rock.radius() + Ship::radius)) {
            --lives;
            ship.wreck = lives > 0 ? 1.5F : 4;
            burst(ship, 60);
            shatter(i);
        }
    }
}

void World::shatter(size_t rock_index) {
    const Rock whole = rocks[rock_index];
    rocks.erase(rocks.begin() + static_cast<std::ptrdiff_t>(rock_index));
    burst(whole, 10 * whole.size);
    if (whole.size == 1) {
        return;
    }
    const Vec2 apart = heading(random_.between(0, turn));
    for (const float side : {-1.0F, 1.0F}) {
        Rock& half = rocks.emplace_back(whole);
        --half.size;
        half.position += apart * (side * half.radius());
        half.velocity += apart * (side * random_.between(30, 80));
        half.spin = random_.between(-1.6F, 1.6F);
        half.shape = random_.below(Rock::shapes);
    }
}

void World::burst(const Body& source, int count) {
    for (int i = 0; i < count; ++i) {
        const float angle = random_.between(0, turn);
        const Vec2 velocity = source.velocity / 2 + heading(angle) * random_.between(30, 220);
        sparks.push_back({{source.position, velocity, angle}, random_.between(0.3F, 0.9F)});
    }
}

} // namespace asteroids
