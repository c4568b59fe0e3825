#include "ship.hpp"

#include "play.hpp"
#include "rock.hpp"

namespace asteroids {
namespace {

// In pixels, radians and seconds. Try changing them under --watch.
constexpr float steering = 4.2F;
constexpr float acceleration = 420;
constexpr float drag = 0.45F;
constexpr float braking = 3;
constexpr float bullet_speed = 640;
constexpr float reload_time = 0.2F;

} // namespace

void Ship::init(Tick& /*tick*/) {
    motion.position = field / 2;
    angle = -turn / 4;
}

void Ship::update(Tick& tick) {
    const tenon::Input& input = tick.input;
    thrust = input.value("thrust");
    spin = steering * input.axis("left", "right");
    move(tick.dt, tenon::direction(angle) * acceleration * thrust,
         drag + braking * input.value("brake"));
    if (exhaust.advance(tick.dt) != 0 && thrust > 0) {
        sound(tick, "thrust.wav", 0.8F + thrust / 4);
    }
    reload.advance(tick.dt);
    if (input.pressed("fire") || (input.held("fire") && !reload.running())) {
        fire(tick);
    }
    if (shield.advance(tick.dt); !shield.running()) {
        collide(tick);
    }
}

void Ship::fire(Tick& tick) {
    const Vec2 aim = tenon::direction(angle);
    auto& bullet = objects().spawn<Bullet>();
    bullet.motion = {motion.position + aim * radius, motion.velocity + aim * bullet_speed};
    bullet.angle = angle;
    reload = Timer::after(reload_time);
    sound(tick, "shot.wav", random().between(0.94F, 1.06F));
}

void Ship::collide(Tick& tick) {
    for (Rock& rock : objects().each<Rock>()) {
        if (alive() &&
            overlap(tenon::Circle{{}, radius}, tenon::Circle{way_to(rock), rock.radius()})) {
            rock.shatter(tick);
            destroy();
            burst(80, {150, 240, 255});
            sound(tick, "wreck.wav");
            scene<Play>().lose_a_life();
        }
    }
}

void Ship::draw(Canvas& canvas) const {
    constexpr float reach = 48;
    put(canvas, "flame.png", reach, {.tint = Color{}.faded(thrust * (1 - exhaust.progress() / 3))});
    put(canvas, "ship.png", reach);
    put(canvas, "shield.png", reach, {.tint = Color{}.faded(shield.remaining())});
}

void Ship::fields(Fields& keep) {
    Body::fields(keep);
    keep("thrust", thrust);
    keep("shield", shield);
    keep("reload", reload);
    keep("exhaust", exhaust);
}

void Bullet::update(Tick& tick) {
    for (Rock& rock : objects().each<Rock>()) {
        const Vec2 path = (motion.velocity - rock.motion.velocity) * tick.dt;
        if (alive() &&
            sweep(tenon::Circle{{}, 3}, path, tenon::Circle{way_to(rock), rock.radius()})) {
            scene<Play>().add_score(10 << (Rock::largest - rock.size));
            rock.shatter(tick);
            destroy();
        }
    }
    move(tick.dt);
    if (life.advance(tick.dt) != 0) {
        destroy();
    }
}

void Bullet::draw(Canvas& canvas) const {
    put(canvas, "glow.png", 16, {.scale = {3, 1.3F}, .tint = {190, 255, 240}});
}

void Bullet::fields(Fields& keep) {
    Body::fields(keep);
    keep("life", life);
}

} // namespace asteroids
