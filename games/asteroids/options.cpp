#include "options.hpp"

namespace asteroids {
namespace {

bool edit_controls(Menu& menu) {
    bool changed = menu.binding("Turn left", "left");
    changed |= menu.binding("Turn right", "right");
    changed |= menu.binding("Thrust", "thrust");
    changed |= menu.binding("Brake", "brake");
    changed |= menu.binding("Fire", "fire");
    changed |= menu.binding("Pause", "pause");
    if (menu.button("Reset")) {
        menu.tick().input.reset_bindings();
        return true;
    }
    return changed;
}

} // namespace

void Options::build(Menu& menu) {
    Settings& settings = space().settings;
    bool changed = false;
    menu.title("Options");
    menu.row([&] {
        menu.column([&] {
            changed |= menu.slider("Music", settings.music);
            changed |= menu.slider("Effects", settings.effects);
            changed |= menu.toggle("Glow", settings.glow);
            if (menu.toggle("Fullscreen", settings.fullscreen)) {
                menu.tick().host.display().set_fullscreen(settings.fullscreen);
                changed = true;
            }
            shows_controls ^= menu.button("Controls");
            if (menu.button("Back") || menu.cancelled()) {
                scenes().pop();
            }
        });
        menu.panel("controls", shows_controls, [&] { changed |= edit_controls(menu); });
    });
    if (changed) {
        space().store_settings(menu.tick());
    }
    show_trouble(menu);
}

} // namespace asteroids
