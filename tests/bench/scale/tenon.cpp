// Each way to use the canvas, `count` times a frame. The setting `job` chooses one.

#include "common/clock.hpp"

#include <tenon/game.hpp>
#include <tenon/kit/random.hpp>

#include <cmath>
#include <functional>
#include <map>
#include <numbers>

namespace {

using namespace tenon;

struct Props {
    size_t count = 0;
    uint64_t frame = 0;
    Image image{};
    std::vector<Vec2> places;
    std::vector<Vec2> ring, star, comb;
    std::vector<std::string> names;
    std::vector<Color> pixels;
    std::string prose, scripts;
    Mesh mesh{};
};

std::string words_of(const std::vector<std::vector<std::string>>& alphabets, size_t letters) {
    Random random(1);
    std::string text;
    for (size_t written = 0; written < letters; text += ' ') {
        const auto& alphabet = alphabets[random.below(static_cast<uint32_t>(alphabets.size()))];
        for (uint32_t left = 2 + random.below(6); left > 0; --left, ++written) {
            text += alphabet[random.below(static_cast<uint32_t>(alphabet.size()))];
        }
    }
    return text;
}

void write_changing(Canvas& canvas, const std::string& text, uint64_t frame) {
    canvas.text(text + std::to_string(frame), {0, 0}, {.width = 1200});
}

using Job = void (*)(Canvas&, const Props&);

const std::map<std::string, Job> jobs{
    {"sorted-by-z",
     [](Canvas& canvas, const Props& props) {
         for (const Vec2 place : props.places) {
             canvas.z(place.y);
             canvas.image(props.image, place);
         }
     }},
    {"transformed",
     [](Canvas& canvas, const Props& props) {
         for (const Vec2 place : props.places) {
             const auto scope = canvas.scope();
             canvas.translate(place);
             canvas.rotate(place.x);
             canvas.image(props.image, {-4, -4});
         }
     }},
    {"clipped",
     [](Canvas& canvas, const Props& props) {
         for (const Vec2 place : props.places) {
             const auto scope = canvas.scope();
             canvas.clip(Rect::at(place, {6, 6}));
             canvas.image(props.image, place);
         }
     }},
    {"blended-in-turn",
     [](Canvas& canvas, const Props& props) {
         for (size_t i = 0; const Vec2 place : props.places) {
             canvas.blend(i++ % 2 == 0 ? Blend::Add : Blend::Alpha);
             canvas.image(props.image, place);
         }
     }},
    {"made-and-freed",
     [](Canvas& canvas, const Props& props) {
         for (size_t i = 0; i < props.count; ++i) {
             const auto side = static_cast<int32_t>(8 + (i * 7 + props.frame) % 25);
             const Image image = canvas.images().make(
                 props.names[i], side, side,
                 std::span(props.pixels)
                     .first(static_cast<size_t>(side) * static_cast<size_t>(side)));
             canvas.image(image, props.places[i]);
             canvas.images().free(image);
         }
     }},
    {"targets",
     [](Canvas& canvas, const Props& props) {
         for (size_t i = 0; i < props.count; ++i) {
             const Image target = canvas.images().make_target(props.names[i], 16, 16);
             canvas.images().draw_on(target, [&](Canvas& on) { on.image(props.image, {}); });
             canvas.image(target, props.places[i]);
         }
     }},
    {"recorded",
     [](Canvas& canvas, const Props& props) {
         canvas.batch(canvas.batches().record("all", [&](Canvas& batch) {
             for (const Vec2 place : props.places) {
                 batch.image(props.image, place);
             }
         }));
     }},
    {"polyline", [](Canvas& canvas, const Props& props) { canvas.polyline(props.star, {}, 2); }},
    {"convex", [](Canvas& canvas, const Props& props) { canvas.polygon(props.ring, {}); }},
    {"star", [](Canvas& canvas, const Props& props) { canvas.polygon(props.star, {}); }},
    {"changing-star",
     [](Canvas& canvas, const Props& props) {
         std::vector<Vec2> points = props.star;
         points[0].x += static_cast<float>(props.frame) / 64;
         canvas.polygon(points, {});
     }},
    {"terrain", [](Canvas& canvas, const Props& props) { canvas.polygon(props.comb, {}); }},
    {"long-text",
     [](Canvas& canvas, const Props& props) {
         canvas.text(props.prose, {0, 0}, {.width = 1200});
     }},
    {"long-changing-text",
     [](Canvas& canvas, const Props& props) { write_changing(canvas, props.prose, props.frame); }},
    {"many-scripts",
     [](Canvas& canvas, const Props& props) {
         write_changing(canvas, props.scripts, props.frame);
     }},
    {"labels",
     [](Canvas& canvas, const Props& props) {
         for (size_t i = 0; i < props.count; ++i) {
             canvas.text(props.names[i], props.places[i]);
         }
     }},
    {"meshes",
     [](Canvas& canvas, const Props& props) {
         canvas.view({.eye = {640, 360, 900}, .target = {640, 360, 0}});
         for (const Vec2 place : props.places) {
             canvas.mesh(props.mesh, {place.x, place.y, 0}, {.rotation = {0, place.x, 0}});
         }
     }},
};

class Scale : public Game {
public:
    void load(Tick& tick) override {
        job_ = jobs.at(tick.host.setting<std::string>("job"));
        props_.count = tick.host.setting<size_t>("count");
        props_.pixels.resize(size_t{32} * 32);
        props_.image = tick.images.make("sprite", 32, 32, props_.pixels);
        props_.mesh =
            tick.meshes.make("mesh", std::array<Vertex, 3>{{{}, {{8, 0, 0}}, {{0, 8, 0}}}});
        Random random(1);
        for (size_t i = 0; i < props_.count; ++i) {
            const float share = static_cast<float>(i) / static_cast<float>(props_.count);
            const float angle = 2 * std::numbers::pi_v<float> * share;
            const Vec2 way{std::cos(angle), std::sin(angle)};
            props_.places.push_back({random.between(0, 1280), random.between(0, 720)});
            props_.ring.push_back(Vec2{640, 360} + way * 350);
            props_.star.push_back(Vec2{640, 360} + way * random.between(100, 350));
            props_.comb.push_back({1280 * share, random.between(300, 500)});
            props_.names.push_back("thing " + std::to_string(i));
        }
        props_.comb.front().y = props_.comb.back().y = 720;
        const std::vector<std::string> latin{"e", "t", "a", "o", "i", "n",
                                             "s", "h", "r", "d", "l", "u"};
        props_.prose = words_of({latin}, props_.count);
        props_.scripts = words_of({latin,
                                   {"α", "β", "γ", "δ", "ε", "λ"},
                                   {"д", "ж", "и", "к", "л", "я"},
                                   {"א", "ב", "ג", "ד", "ה", "ל"},
                                   {"ب", "ت", "س", "ع", "ل", "م"}},
                                  props_.count);
    }

    void update(Tick& tick) override {
        ++props_.frame;
        if (!clock_.next_frame()) {
            tick.host.quit();
        }
    }

    void draw(Canvas& canvas) const override { job_(canvas, props_); }

private:
    Job job_ = nullptr;
    Props props_;
    bench::FrameClock clock_;
};

} // namespace

TENON_GAME(Scale)
