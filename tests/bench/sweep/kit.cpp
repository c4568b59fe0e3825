// Menus, objects, scenes and physics.

#include "jobs.hpp"

#include <tenon/kit/menu_scene.hpp>
#include <tenon/kit/physics.hpp>
#include <tenon/kit/timer.hpp>
#include <tenon/storage.hpp>

namespace sweep {
namespace {

struct Form : MenuScene {
    std::vector<std::string> names;
    std::string text;
    float level = 0;
    bool on = false;
    int selected = 0;

    void init(Tick& tick) override {
        while (names.size() < count_of(tick)) {
            names.push_back("Row " + std::to_string(names.size()));
            text += static_cast<char>('a' + random().below(26));
        }
    }
};

struct Controls final : Form {
    void build(Menu& menu) override {
        for (size_t i = 0; i + 2 < names.size(); i += 3) {
            menu.button(names[i]);
            menu.toggle(names[i + 1], on);
            menu.slider(names[i + 2], level);
        }
    }
};

/// Each row has the same buttons.
struct Table final : Form {
    void build(Menu& menu) override {
        for (const std::string& name : names) {
            menu.row([&] { menu.label(name), menu.button("Load"), menu.button("Delete"); });
        }
    }
};

struct List final : Form {
    void build(Menu& menu) override { menu.list("all", selected, names, 15); }
};

struct Typing final : Form {
    void build(Menu& menu) override { menu.text_field("Text", text, SIZE_MAX); }
};

struct Mover : Object {
    Vec2 position;
    Timer turn = Timer::every(1);

    void init(Tick& tick) override { position = tick.size * random().between(0, 1); }
    void update(Tick& tick) override { position.x += turn.advance(tick.dt) > 0 ? -60.0F : 1; }
    void draw(Canvas& canvas) const override { canvas.rect(Rect::at(position, {2, 2}), {}); }
    void fields(Fields& keep) override { keep("position", position), keep("turn", turn); }
};

struct Walker final : Mover {};
struct Post final : Object {};

/// One in ten is a post.
struct Crowd : Scene {
    std::vector<Handle<Walker>> walkers;

    void init(Tick& tick) override {
        for (uint32_t left = count_of(tick); left > 0; left -= 10) {
            objects().spawn<Post>();
            for (int i = 0; i < 9; ++i) {
                walkers.push_back(handle_of(objects().spawn<Walker>()));
            }
        }
    }

    Handle<Walker>& any() { return walkers[random().below(static_cast<uint32_t>(walkers.size()))]; }
};

struct Renewing final : Crowd {
    void update(Tick& /*tick*/) override { scenes().switch_to<Renewing>(); }
};

struct Churning final : Crowd {
    void update(Tick& /*tick*/) override {
        for (size_t left = walkers.size() / 20; left > 0; --left) {
            objects().get(std::exchange(any(), handle_of(objects().spawn<Walker>())))->destroy();
        }
    }
};

struct Finding final : Crowd {
    void update(Tick& /*tick*/) override {
        for (size_t left = walkers.size(); left > 0; --left) {
            expect(objects().get(any()) != nullptr, "a handle lost its object");
        }
    }
};

struct Picking final : Crowd {
    void update(Tick& /*tick*/) override {
        expect(objects().count<Mover>() == 9 * objects().count<Post>(), "a count is wrong");
    }
};

template <class First> using WithObjects = SceneGame<First, Walker, Post>;

struct Storing : WithObjects<Crowd> {
    void update(Tick& tick) override {
        const Storage storage(tick.host);
        expect(storage.save("slot", scenes) && storage.load("slot", scenes),
               "the scenes were lost");
    }
};

struct Layer final : Scene {};

struct Stack final : Scene {
    void init(Tick& tick) override {
        for (uint32_t left = count_of(tick); left > 1; --left) {
            scenes().push<Layer>();
        }
    }
};

enum class Spread : uint8_t { Even, Clustered, Mixed };

/// Each meets as many others, whatever their number.
template <Spread How, bool Boxes = false> struct Bodies : Game {
    std::vector<Circle> bodies;
    std::vector<Bounds> all;
    BroadPhase broad_phase;

    void init(Tick& tick) override {
        Random random(1);
        const float side = 16 * std::sqrt(static_cast<float>(count_of(tick)));
        for (Vec2 middle; bodies.size() < count_of(tick);) {
            if (How != Spread::Clustered || bodies.size() % 500 == 0) {
                middle = {random.between(0, side), random.between(0, side)};
            }
            const bool huge = How == Spread::Mixed && random.below(1000) == 0;
            bodies.push_back({middle + direction(random.between(0, 7)) * random.between(0, 90),
                              random.between(2, huge ? 400 : 6)});
        }
    }

    static auto shape_of(Circle body) {
        if constexpr (Boxes) {
            return Box{body.centre, {2 * body.radius, body.radius}, body.radius};
        } else {
            return body;
        }
    }

    void update(Tick& /*tick*/) override {
        all.clear();
        for (const Circle& body : bodies) {
            all.push_back(bounds(shape_of(body)));
        }
        bool met = false;
        for (const auto [i, j] : broad_phase.pairs(all)) {
            const auto a = shape_of(bodies[i]);
            const auto b = shape_of(bodies[j]);
            met |= overlap(a, b) || (Boxes && tenon::sweep(a, {3, 1}, b));
        }
        expect(met, "no bodies met");
    }
};

} // namespace

Jobs kit_jobs() {
    return {{"menu-controls", make<SceneGame<Controls>>},
            {"menu-table", make<SceneGame<Table>>},
            {"menu-list", make<SceneGame<List>>},
            {"menu-typing", make<SceneGame<Typing>>},
            {"objects", make<WithObjects<Crowd>>},
            {"objects-renew", make<WithObjects<Renewing>>},
            {"objects-churn", make<WithObjects<Churning>>},
            {"objects-find", make<WithObjects<Finding>>},
            {"objects-pick", make<WithObjects<Picking>>},
            {"objects-save-and-load", make<Storing>},
            {"scenes", make<SceneGame<Stack, Layer>>},
            {"circles", make<Bodies<Spread::Even>>},
            {"circles-clustered", make<Bodies<Spread::Clustered>>},
            {"circles-mixed", make<Bodies<Spread::Mixed>>},
            {"boxes-swept", make<Bodies<Spread::Even, true>>}};
}

} // namespace sweep
