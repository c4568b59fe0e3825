#include "body.hpp"

#include <tenon/audio.hpp>

namespace asteroids {

void Body::fields(Fields& keep) {
    keep("motion", motion);
    keep("angle", angle);
    keep("spin", spin);
    keep("last_move", last_move);
    keep("last_turn", last_turn);
}

void Body::move(float dt, Vec2 acceleration, float drag) {
    const Vec2 before = motion.position;
    motion = tenon::integrate(motion, acceleration, dt, drag);
    last_move = motion.position - before;
    last_turn = spin * dt;
    motion.position.x -= field.x * std::floor(motion.position.x / field.x);
    motion.position.y -= field.y * std::floor(motion.position.y / field.y);
    angle = std::remainder(angle + last_turn, turn);
}

Vec2 Body::way_to(const Body& other) const {
    const Vec2 way = other.motion.position - motion.position;
    return {std::remainder(way.x, field.x), std::remainder(way.y, field.y)};
}

void Body::put(Canvas& canvas, std::string_view image, float reach, tenon::Style style) const {
    const Vec2 at = canvas.between(motion.position - last_move, motion.position);
    style.origin = tenon::centre;
    style.scale *= 0.5F; // Images are drawn for a window of twice the field's size.
    style.rotation = canvas.between(angle - last_turn, angle);
    for (const float x : {at.x - field.x, at.x, at.x + field.x}) {
        for (const float y : {at.y - field.y, at.y, at.y + field.y}) {
            if (tenon::Rect::at({}, field).inset(-reach).contains({x, y})) {
                canvas.image(image, {x, y}, style);
            }
        }
    }
}

void Body::sound(Tick& tick, std::string_view file, float pitch) const {
    tenon::Audio(tick.host).play(
        file, {.pitch = pitch, .pan = 1.4F * (motion.position.x / field.x - 0.5F)});
}

void Body::burst(int sparks, Color color) const {
    for (int i = 0; i < sparks; ++i) {
        auto& spark = objects().spawn<Spark>();
        spark.angle = random().between(0, turn);
        spark.motion = {motion.position, motion.velocity / 2 + tenon::direction(spark.angle) *
                                                                   random().between(40, 300)};
        spark.life = Timer::after(random().between(0.3F, 1));
        spark.color = color;
    }
}

void Spark::update(Tick& tick) {
    move(tick.dt, {}, 1.5F);
    if (life.advance(tick.dt) != 0) {
        destroy();
    }
}

void Spark::draw(Canvas& canvas) const {
    put(canvas, "glow.png", 8,
        {.scale = {1.8F, 0.9F}, .tint = color.faded(2.5F * life.remaining())});
}

void Spark::fields(Fields& keep) {
    Body::fields(keep);
    keep("life", life);
    keep("color", color);
}

} // namespace asteroids
