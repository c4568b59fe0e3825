// 10,000 objects. After a reload it prints the milliseconds between the updates on either side.

#include <tenon/kit/scenes.hpp>
#include <tenon/kit/timer.hpp>

#include <chrono>
#include <iostream>

namespace {

using namespace tenon;

struct Walker final : Object {
    Vec2 position;
    Vec2 velocity;
    int health = 100;
    std::string name;
    Timer rest;
    Handle<Walker> leader;

    void update(Tick& tick) override { position += velocity * tick.dt; }
    void draw(Canvas& canvas) const override { canvas.circle(position, 2, {}); }

    void fields(Fields& keep) override {
        keep("position", position);
        keep("velocity", velocity);
        keep("health", health);
        keep("name", name);
        keep("rest", rest);
        keep("leader", leader);
    }
};

struct Crowd : Scene {
    double last_update = 0;
    bool is_new = true;

    void init(Tick& tick) override {
        Handle<Walker> previous;
        for (int i = 0; i < 10000; ++i) {
            auto& walker = objects().spawn<Walker>();
            walker.position = {random().between(0, tick.size.x), random().between(0, tick.size.y)};
            walker.velocity = {random().between(-1, 1), random().between(-1, 1)};
            walker.name = "walker " + std::to_string(i);
            walker.rest = Timer::after(random().between(1, 9));
            walker.leader = std::exchange(previous, handle_of(walker));
        }
    }

    void update(Tick& /*tick*/) override {
        const std::chrono::duration<double, std::milli> now =
            std::chrono::steady_clock::now().time_since_epoch();
        if (std::exchange(is_new, false)) {
            std::cout << now.count() - last_update << std::endl;
        }
        last_update = now.count();
    }

    void fields(Fields& keep) override { keep("last_update", last_update); }
};

} // namespace

TENON_GAME(SceneGame<Crowd, Walker>)
