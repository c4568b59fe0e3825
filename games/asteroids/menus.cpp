#include "menus.hpp"

#include "options.hpp"
#include "play.hpp"
#include "rock.hpp"

#include <tenon/audio.hpp>

namespace asteroids {

void GameMenu::update(Tick& tick) {
    if (is_topmost() && (menu().focus_moved() || menu().acted())) {
        tenon::Audio(tick.host).play("click.wav", {.pitch = menu().acted() ? 1.5F : 1});
    }
}

void GameMenu::show_scores(Menu& menu) const {
    const auto column = [&](tenon::Align align, auto text_of) {
        menu.column([&] {
            for (const Score& score : space().scores) {
                menu.label(text_of(score), align);
            }
        });
    };
    if (space().scores.empty()) {
        menu.label("No scores yet");
        return;
    }
    menu.row([&] {
        column(tenon::Align::Left, [](const Score& score) { return score.name; });
        column(tenon::Align::Centre,
               [](const Score& score) { return "wave " + std::to_string(score.wave); });
        column(tenon::Align::Right,
               [](const Score& score) { return std::to_string(score.points); });
    });
}

void GameMenu::show_trouble(Menu& menu) const {
    if (!space().trouble.empty()) {
        menu.label(space().trouble);
    }
}

void Title::load(Tick& /*tick*/) {
    tenon::Theme& theme = menu().theme();
    theme.veil.a = 0;
    theme.width = 340;
    theme.anchor.y = 0.68F;
}

void Title::init(Tick& /*tick*/) {
    Rock::scatter(*this, 7, field / 2);
}

void Title::build(Menu& menu) {
    menu.row([&] {
        menu.column([&] {
            if (menu.button("Play")) {
                scenes().fade_to<Play>();
            }
            if (menu.button("Options")) {
                scenes().push<Options>();
            }
            if (menu.button("High scores") || (shows_scores && menu.cancelled())) {
                shows_scores = !shows_scores;
            }
            if (menu.button("Quit")) {
                menu.tick().host.quit();
            }
        });
        menu.panel("scores", shows_scores, [&] { show_scores(menu); });
    });
    show_trouble(menu);
}

void Title::draw(Canvas& canvas) const {
    if (is_topmost()) {
        canvas.z(1); // Over the rocks, and under the bloom.
        canvas.text("ASTEROIDS", {field.x / 2, 190},
                    {.size = 112, .color = {190, 245, 255}, .origin = tenon::centre});
        canvas.z(0);
    }
}

void Pause::update(Tick& tick) {
    GameMenu::update(tick);
    if (tick.input.pressed("pause") && !scenes().changing()) {
        scenes().pop();
    }
}

void Pause::build(Menu& menu) {
    menu.title("Paused");
    if (menu.button("Resume") || menu.cancelled()) {
        scenes().pop();
    }
    if (menu.button("Options")) {
        scenes().push<Options>();
    }
    if (menu.button("Give up")) {
        leave_play_for<Title>();
    }
}

} // namespace asteroids
