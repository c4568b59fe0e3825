// The main menu. Each button slides a panel open.
#pragma once

#include "scenes/browser.hpp"

#include <tenon/kit/menu_scene.hpp>

namespace voxels {

class MainMenu final : public tenon::MenuScene {
public:
    /// `message` says why the last session ended.
    explicit MainMenu(std::string name = {}, std::string address = {}, std::string message = {})
        : name_(std::move(name)), message_(std::move(message)), browser_(std::move(address)) {}

    void load(Tick& tick) override;
    void on_event(Event& event) override { browser_.on_event(event); }
    void build(tenon::Menu& menu) override;
    void draw(Canvas& canvas) const override;
    void fields(Fields& keep) override;

private:
    enum class Panel : uint8_t { None, Alone, Host, Browse, Quit };

    void build_buttons(tenon::Menu& menu);
    void build_panels(tenon::Menu& menu);

    std::string name_;
    std::string message_;
    Browser browser_;
    Panel open_ = Panel::None;
    Panel closed_ = Panel::None; ///< Its button takes the focus back.
    bool just_opened_ = false;
};

} // namespace voxels
