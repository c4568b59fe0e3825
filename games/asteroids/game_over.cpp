#include "game_over.hpp"

#include "play.hpp"

namespace asteroids {

void GameOver::init(Tick& /*tick*/) {
    asks_for_a_name_ = space().is_high(score_.points);
}

void GameOver::build(Menu& menu) {
    menu.title("Game over");
    if (asks_for_a_name_) {
        std::string& name = space().settings.name;
        menu.label(std::to_string(score_.points) + " points: a high score");
        const bool entered = menu.text_field("Your name", name, 12);
        std::erase(name, ' '); // The player may still be firing.
        if (menu.button("Enter it") || entered) {
            score_.name = name;
            space().enter(menu.tick(), score_);
            asks_for_a_name_ = false;
        }
        return;
    }
    menu.panel("scores", true, [&] { show_scores(menu); });
    if (menu.button("Play again")) {
        leave_play_for<Play>();
    }
    if (menu.button("Title") || menu.cancelled()) {
        leave_play_for<Title>();
    }
    show_trouble(menu);
}

void GameOver::fields(Fields& keep) {
    keep("score", score_);
    keep("asks_for_a_name", asks_for_a_name_);
}

} // namespace asteroids
