// A game on the kit, in two versions with one update rule and different layouts. Version 2 throws
// if the file "throw" is among its assets.

#include <tenon/kit/scenes.hpp>
#include <tenon/kit/timer.hpp>

#include <filesystem>

namespace {

using namespace tenon;

struct Sheep final : Object {
#if VERSION == 2
    std::string added = "longer than any small string's buffer";
#endif
    Vec2 position;
    Handle<Sheep> leader;
    Timer life;

    void init(Tick& tick) override {
        position = {random().between(0, tick.size.x), random().between(0, tick.size.y)};
        life = Timer::after(random().between(0.2F, 2));
    }

    void update(Tick& tick) override {
        if (const Sheep* ahead = objects().get(leader)) {
            position += (ahead->position - position) * tick.dt;
        }
        if (life.advance(tick.dt) != 0) {
            destroy();
        }
    }

    void draw(Canvas& canvas) const override { canvas.image("sprite.png", position); }

    void fields(Fields& keep) override {
#if VERSION == 2
        keep("added", added);
#endif
        keep("position", position);
        keep("leader", leader);
        keep("life", life);
    }
};

struct Nap : Scene {
    Timer length = Timer::after(0.1F);

    void update(Tick& tick) override { length.advance(tick.dt) != 0 ? scenes().pop() : void(); }
    void fields(Fields& keep) override { keep("length", length); }
    [[nodiscard]] Blocks blocks() const override { return {.update = true}; }
};

struct Pasture : Scene {
    Timer births = Timer::every(0.05F);
    Handle<Sheep> youngest;

    void update(Tick& tick) override {
        if (VERSION == 2 && std::filesystem::exists(tick.host.assets() + std::string("/throw"))) {
            std::ignore = std::vector<int>().at(3);
        }
        if (births.advance(tick.dt) != 0) {
            auto& lamb = objects().spawn<Sheep>();
            lamb.leader = std::exchange(youngest, handle_of(lamb));
            if (random().below(4) == 0) {
                scenes().push<Nap>();
            }
        }
    }

    void fields(Fields& keep) override {
        keep("births", births);
        keep("youngest", youngest);
    }
};

} // namespace

TENON_GAME(SceneGame<Pasture, Nap, Sheep>)
