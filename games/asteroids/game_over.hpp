#pragma once

#include "menus.hpp"

namespace asteroids {

class GameOver final : public GameMenu {
public:
    GameOver() = default;
    GameOver(int points, int wave) : score_{"", points, wave} {}

    void init(Tick& tick) override;
    void build(Menu& menu) override;
    void fields(Fields& keep) override;

private:
    Score score_;
    bool asks_for_a_name_ = false;
};

} // namespace asteroids
