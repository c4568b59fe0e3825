// What the menus share, and the two plain ones.
#pragma once

#include "space.hpp"

#include <tenon/kit/menu_scene.hpp>

namespace asteroids {

using tenon::Menu;

struct GameMenu : tenon::MenuScene {
    void update(Tick& tick) override;

    [[nodiscard]] Space& space() const { return *scenes().find<Space>(); }
    void show_scores(Menu& menu) const;
    void show_trouble(Menu& menu) const;

    /// Fades from this menu, and the play beneath it, to another scene.
    template <class Next> void leave_play_for() {
        scenes().pop();
        scenes().fade_to<Next>();
    }
};

struct Title final : GameMenu {
    bool shows_scores = false;

    void load(Tick& tick) override;
    void init(Tick& tick) override;
    void build(Menu& menu) override;
    void draw(Canvas& canvas) const override;
    void fields(Fields& keep) override { keep("shows_scores", shows_scores); }
};

struct Pause final : GameMenu {
    void update(Tick& tick) override;
    void build(Menu& menu) override;
    [[nodiscard]] tenon::Blocks blocks() const override {
        return {.input = true, .update = true, .cursor = true};
    }
};

} // namespace asteroids
