#include "scenes/main_menu.hpp"

namespace voxels {

void MainMenu::load(Tick& /*tick*/) {
    tenon::Theme& theme = menu().theme();
    theme = voxels_theme();
    theme.veil.a = 0;
    theme.width = 240;
    theme.panel_width = 480;
    theme.anchor = {}; // So that the buttons stay put as a panel opens.
}

void MainMenu::build(tenon::Menu& menu) {
    if (menu.cancelled()) {
        closed_ = std::exchange(open_, Panel::None);
    }
    menu.gap(menu.tick().size.y * 0.3F);
    menu.row([&] {
        menu.gap(menu.tick().size.x * 0.045F);
        menu.column([&] { build_buttons(menu); });
        build_panels(menu);
    });
}

void MainMenu::build_buttons(tenon::Menu& menu) {
    const Panel refocused = std::exchange(closed_, Panel::None);
    for (const auto& [panel, label] : {std::pair{Panel::Alone, "Play alone"},
                                       {Panel::Host, "Host a game"},
                                       {Panel::Browse, "Browse servers"},
                                       {Panel::Quit, "Quit"}}) {
        if (panel == refocused) {
            menu.focus_here();
        }
        if (menu.button(label)) {
            open_ = open_ == panel ? Panel::None : panel;
            just_opened_ = true;
            message_.clear();
            if (open_ == Panel::Browse) {
                browser_.refresh(menu.tick().host);
            }
        }
    }
}

void MainMenu::build_panels(tenon::Menu& menu) {
    const auto play = [&](Mode mode, std::string_view address = {}) {
        menu.tick().host.bus().post(PlayWanted{mode, Name(name_), Sentence(address)});
    };
    const auto focus_on_opening = [&](Panel panel) {
        if (open_ == panel && std::exchange(just_opened_, false)) {
            menu.focus_here();
        }
    };
    const auto confirms = [&](Panel panel, const char* label) {
        focus_on_opening(panel);
        return menu.button(label);
    };
    menu.panel("alone", open_ == Panel::Alone, [&] {
        menu.label("A new island, all to yourself.", tenon::Align::Left);
        if (confirms(Panel::Alone, "Start")) {
            play(Mode::Alone);
        }
    });
    menu.panel("host", open_ == Panel::Host, [&] {
        menu.label("A new island that others can join.", tenon::Align::Left);
        menu.text_field("Your name", name_, 16);
        if (confirms(Panel::Host, "Start hosting")) {
            play(Mode::Host);
        }
    });
    menu.panel("browse", open_ == Panel::Browse, [&] {
        menu.text_field("Your name", name_, 16);
        focus_on_opening(Panel::Browse);
        if (const std::optional<std::string> address = browser_.build(menu)) {
            play(Mode::Join, *address);
        }
    });
    menu.panel("quit", open_ == Panel::Quit, [&] {
        menu.label("Back to the desktop?", tenon::Align::Left);
        if (confirms(Panel::Quit, "Yes, quit")) {
            menu.tick().host.quit();
        }
    });
}

void MainMenu::draw(Canvas& canvas) const {
    const Vec2 size = canvas.size();
    const Vec2 corner{size.x * 0.06F, size.y * 0.09F};
    canvas.text("VOXELS", corner + Vec2{4, 4}, {.size = size.y / 7, .color = plate});
    canvas.text("VOXELS", corner, {.size = size.y / 7});
    if (!message_.empty()) {
        const tenon::TextStyle style{.size = 20,
                                     .width = size.x - 80,
                                     .align = tenon::Align::Centre,
                                     .origin = tenon::centre};
        const float height = canvas.fonts().measure(message_, style).y + 32;
        canvas.rect({0, size.y - height, size.x, height}, {150, 44, 44, 235});
        canvas.text(message_, {size.x / 2, size.y - height / 2}, style);
    }
}

void MainMenu::fields(Fields& keep) {
    keep("name", name_);
    keep("message", message_);
    keep("browser", browser_);
    keep("open", open_);
}

} // namespace voxels
