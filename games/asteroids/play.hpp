// One game: its waves, lives and score.
#pragma once

#include "ship.hpp"

#include <tenon/kit/scenes.hpp>

namespace asteroids {

class Play final : public tenon::Scene {
public:
    void init(Tick& tick) override;
    void on_event(tenon::Event& event) override;
    void update(Tick& tick) override;
    void draw(Canvas& canvas) const override;
    void fields(Fields& keep) override;

    void add_score(int points);
    void lose_a_life();

private:
    void start_wave(Tick& tick);

    int score_ = 0;
    int lives_ = 0;
    int wave_ = 0;
    tenon::Handle<Ship> ship_;
    Timer wreck_; ///< Until the next ship, or the end.
    Timer lull_;  ///< Until the next wave.
    Timer banner_;
    bool interrupted_ = false; ///< In this tick.
};

} // namespace asteroids
