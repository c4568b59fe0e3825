#include <tenon/game.hpp>

struct Drift : tenon::Game {
    float x = 0;

    void update(tenon::Tick& tick) override {
        x += 200 * tick.dt * tick.input.axis("left", "right");
    }
    void draw(tenon::Canvas& canvas) const override { canvas.image("ship.png", {x, 100}); }
    void fields(tenon::Fields& keep) override { keep("x", x); }
};

TENON_GAME(Drift)
