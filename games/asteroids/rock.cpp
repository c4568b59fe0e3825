#include "rock.hpp"

#include <tenon/kit/scenes.hpp>

namespace asteroids {
namespace {

constexpr std::array<std::string_view, 3> rock_images{"rock0.png", "rock1.png", "rock2.png"};

} // namespace

void Rock::scatter(tenon::Scene& scene, int count, Vec2 clearing) {
    tenon::Random& random = scene.random();
    for (int i = 0; i < count; ++i) {
        const float bearing =
            (static_cast<float>(i) + random.between(0, 0.7F)) * turn / static_cast<float>(count);
        auto& rock = scene.objects().spawn<Rock>();
        rock.motion.position = clearing + tenon::direction(bearing) * random.between(260, 360);
        rock.motion.position.x +=
            (rock.motion.position.x - clearing.x) * random.between(0.2F, 0.8F);
        rock.motion.velocity = tenon::direction(random.between(0, turn)) * random.between(30, 70);
        rock.move(0);
    }
}

void Rock::init(Tick& /*tick*/) {
    angle = random().between(0, turn);
    spin = random().between(-2, 2) / static_cast<float>(size);
    shape = random().below(rock_images.size());
}

void Rock::draw(Canvas& canvas) const {
    const float scale = radius() / 56;
    put(canvas, rock_images.at(shape), 1.3F * radius(), {.scale = {scale, scale}});
}

void Rock::fields(Fields& keep) {
    Body::fields(keep);
    keep("size", size);
    keep("shape", shape);
}

void Rock::shatter(Tick& tick) {
    destroy();
    burst(12 * size, {255, 190, 110});
    sound(tick, "rock.wav", 1.9F - 0.35F * static_cast<float>(size));
    const Vec2 apart = tenon::direction(random().between(0, turn));
    for (const float side : {-1.0F, 1.0F}) {
        if (size > 1) {
            auto& half = objects().spawn<Rock>();
            half.size = size - 1;
            half.motion = {motion.position + apart * (side * half.radius()),
                           motion.velocity + apart * (side * random().between(30, 80))};
        }
    }
}

} // namespace asteroids
