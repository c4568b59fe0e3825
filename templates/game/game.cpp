// Run `tenon run --watch` here, then edit and save: the game goes on with the new code.

#include <tenon/game.hpp>

struct Flight : tenon::Game {
    tenon::Vec2 position{480, 270};
    float speed = 300;

    void update(tenon::Tick& tick) override {
        const tenon::Vec2 heading{tick.input.axis("left", "right"), tick.input.axis("up", "down")};
        position += heading * speed * tick.dt;
    }

    void draw(tenon::Canvas& canvas) const override {
        canvas.clear({16, 19, 30});
        canvas.image("ship.png", position, {.origin = tenon::centre});
    }

    // What is named here outlives a reload.
    void fields(tenon::Fields& keep) override {
        keep("position", position);
        keep("speed", speed);
    }
};

TENON_GAME(Flight)
