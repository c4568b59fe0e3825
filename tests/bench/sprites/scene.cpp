#include "scene.h"

#include "common/clock.hpp"
#include "images.hpp"

#include <tenon/kit/random.hpp>

#include <map>
#include <numbers>

namespace bench {
namespace {

struct Recipe {
    Look look = Look::Cutout;
    int side = 32;
    int images = 1;
    bool rotated = false;
    bool backdrop = false;
};

const Recipe& recipe_of(const std::string& name) {
    static const std::map<std::string, Recipe> recipes{
        {"bunnies", {}},
        {"rotated", {.rotated = true}},
        {"textures", {.images = BENCH_ATLAS_IMAGES}},
        {"many_images", {.images = BENCH_MAX_IMAGES}},
        {"particles", {.look = Look::Square, .side = 4}},
        {"smoke", {.look = Look::Smoke}},
        {"tiles", {.side = 16, .images = BENCH_ATLAS_IMAGES}},
        {"light", {.backdrop = true}},
    };
    return recipes.at(name);
}

class Scene {
public:
    Scene() {
        tenon::Random random(1);
        const auto whole = [&](int low, int high) {
            return static_cast<float>(
                low + static_cast<int>(random.below(static_cast<uint32_t>(high - low))));
        };
        const auto channel = [&] { return static_cast<uint8_t>(96 + random.below(160)); };
        sprites_.resize(std::stoul(std::getenv("BENCH_COUNT")));
        for (uint32_t index = 0; bench_sprite & sprite : sprites_) {
            sprite = {whole(0, BENCH_WIDTH - recipe_.side),
                      whole(0, BENCH_HEIGHT - recipe_.side),
                      whole(-4, 5),
                      whole(-4, 5),
                      0,
                      0,
                      channel(),
                      channel(),
                      channel(),
                      255,
                      index++ % static_cast<uint32_t>(recipe_.images)};
            if (recipe_.rotated) {
                sprite.angle = random.between(0, 2 * std::numbers::pi_v<float>);
                sprite.spin = random.between(-0.05F, 0.05F);
            }
        }
        view = {sprites_.data(),        static_cast<int32_t>(sprites_.size()),
                recipe_.side,           recipe_.rotated,
                images_.sprites.data(), recipe_.images,
                images_.atlas,          images_.backdrop};
    }

    bool next_frame() {
        const bool goes_on = clock_.next_frame();
        move();
        return goes_on;
    }

    bench_scene view{};

private:
    void move() {
        const auto right = static_cast<float>(BENCH_WIDTH - recipe_.side);
        const auto bottom = static_cast<float>(BENCH_HEIGHT - recipe_.side);
        for (bench_sprite& sprite : sprites_) {
            sprite.x += sprite.dx;
            sprite.y += sprite.dy;
            sprite.angle += sprite.spin;
            if (sprite.x < 0 || sprite.x > right) {
                sprite.dx = -sprite.dx;
            }
            if (sprite.y < 0 || sprite.y > bottom) {
                sprite.dy = -sprite.dy;
            }
        }
    }

    std::string name_ = std::getenv("BENCH_SCENE");
    Recipe recipe_ = recipe_of(name_);
    Images images_{name_, recipe_.look, recipe_.side, recipe_.images, recipe_.backdrop};
    std::vector<bench_sprite> sprites_;
    FrameClock clock_;
};

Scene& the_scene() {
    static Scene scene;
    return scene;
}

} // namespace
} // namespace bench

bench_scene* bench_open() {
    return &bench::the_scene().view;
}

bool bench_next_frame() {
    return bench::the_scene().next_frame();
}
