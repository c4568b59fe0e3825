#pragma once

#include "body.hpp"

namespace asteroids {

struct Ship final : Body {
    static constexpr float radius = 13;

    float thrust = 0;
    Timer shield = Timer::after(3.5F);
    Timer reload;
    Timer exhaust = Timer::every(0.09F);

    void init(Tick& tick) override;
    void update(Tick& tick) override;
    void draw(Canvas& canvas) const override;
    void fields(Fields& keep) override;

private:
    void fire(Tick& tick);
    void collide(Tick& tick);
};

struct Bullet final : Body {
    Timer life = Timer::after(0.9F);

    void update(Tick& tick) override;
    void draw(Canvas& canvas) const override;
    void fields(Fields& keep) override;
};

} // namespace asteroids
