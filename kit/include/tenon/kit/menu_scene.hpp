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

    /// Whether no other menu lies above it.
    [[nodiscard]] bool is_topmost() const { return scenes().find<MenuScene>() == this; }

private:
    void dispatch_layout(Tick& tick) override;
    void dispatch_event(Event& event) override;
    void dispatch_update(Tick& tick) override;
    void dispatch_draw(Canvas& canvas) const override;
    void dispatch_fields(Fields& keep) override;

    Menu menu_;
};

} // namespace tenon
