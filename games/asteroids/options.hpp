#pragma once

#include "menus.hpp"

namespace asteroids {

struct Options final : GameMenu {
    bool shows_controls = false;

    void build(Menu& menu) override;
    void fields(Fields& keep) override { keep("shows_controls", shows_controls); }
};

} // namespace asteroids
