#pragma once

#include "body.hpp"

namespace asteroids {

struct Rock final : Body {
    static constexpr int largest = 3;

    int size = largest;
    uint32_t shape = 0;

    /// Spawns large ones, none of them near `clearing`.
    static void scatter(tenon::Scene& scene, int count, Vec2 clearing);

    void init(Tick& tick) override;
    void draw(Canvas& canvas) const override;
    void fields(Fields& keep) override;

    [[nodiscard]] float radius() const { return 7.0F * static_cast<float>(1 << size); }

    /// Into two smaller ones, or just sparks.
    void shatter(Tick& tick);
};

} // namespace asteroids
