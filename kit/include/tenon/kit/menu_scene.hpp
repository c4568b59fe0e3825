// A scene with a menu. It takes the input and shows the cursor, and gives both back as it closes.
#pragma once

#include <tenon/kit/menu.hpp>
#include <tenon/kit/scenes.hpp>

namespace tenon {

/// Its other callbacks are free to override. The menu hides while another lies above it.
class MenuScene : public Scene {
public:
    /// Names the widgets, and acts on them. It may run several times in a tick.
    virtual void build(Menu& menu) = 0;

    [[nodiscard]] Blocks blocks() const override { return {.input = true, .cursor = true}; }
    [[nodiscard]] Menu& menu() { return menu_; }

private:
    void prepare(Tick& tick) override;
    void hear(Event& event) override;
    void advance(Tick& tick) override;
    void show(Canvas& canvas) const override;
    void keep_parts(Fields& keep) override;

    [[nodiscard]] bool is_topmost() const { return scenes().find<MenuScene>() == this; }

    Menu menu_;
};

} // namespace tenon
