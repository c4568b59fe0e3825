#include "scene.h"

#include "images.hpp"

#include <tenon/kit/random.hpp>

#include <GL/glx.h>
#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <cmath>
#include <fstream>
#include <map>
#include <numbers>

namespace bench {
namespace {

using Clock = std::chrono::steady_clock;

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
        {"textures", {.images = BENCH_MAX_IMAGES}},
        {"particles", {.look = Look::Square, .side = 4}},
        {"smoke", {.look = Look::Smoke}},
        {"tiles", {.side = 16, .images = BENCH_MAX_IMAGES}},
        {"light", {.backdrop = true}},
    };
    return recipes.at(name);
}

std::string variable(const char* name) {
    const char* value = std::getenv(name);
    return value != nullptr ? value : "";
}

/// What the X server shows, which is what a player would see: blue, green, red and a spare byte.
void save_screen(const std::string& file) {
    Display* display = glXGetCurrentDisplay();
    XImage* image = XGetImage(display, DefaultRootWindow(display), 0, 0, BENCH_WIDTH, BENCH_HEIGHT,
                              AllPlanes, ZPixmap);
    std::ofstream(file, std::ios::binary)
        .write(image->data, std::streamsize{4} * BENCH_WIDTH * BENCH_HEIGHT);
    XDestroyImage(image);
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
        sprites_.resize(std::stoul(variable("BENCH_COUNT")));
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
        times_.reserve(most_frames);
    }

    bool next_frame() {
        glFinish();
        if (frames_ > warm_up_frames) {
            times_.emplace_back(Clock::now() - frame_start_);
            total_ += times_.back();
        } else if (const std::string file = variable("BENCH_PIXELS");
                   frames_ == compared_frame && !file.empty()) {
            save_screen(file);
        }
        if (times_.size() == most_frames || (times_.size() >= least_frames && total_ > enough)) {
            std::ranges::sort(times_);
            fmt::print("{}\n", times_[times_.size() / 2].count());
            return false;
        }
        ++frames_;
        frame_start_ = Clock::now();
        move();
        return true;
    }

    bench_scene view{};

private:
    using Milliseconds = std::chrono::duration<double, std::milli>;

    static constexpr int compared_frame = 3;
    static constexpr int warm_up_frames = 5;
    static constexpr size_t least_frames = 7;
    static constexpr size_t most_frames = 500;
    static constexpr Milliseconds enough{300};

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

    Recipe recipe_ = recipe_of(variable("BENCH_SCENE"));
    Images images_{variable("BENCH_IMAGES") + "/" + variable("BENCH_SCENE") + "_", recipe_.look,
                   recipe_.side, recipe_.images, recipe_.backdrop};
    std::vector<bench_sprite> sprites_;
    int frames_ = 0;
    Clock::time_point frame_start_;
    std::vector<Milliseconds> times_;
    Milliseconds total_{};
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
