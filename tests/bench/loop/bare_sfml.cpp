#include "bare.hpp"

#include <SFML/Window.hpp>

int main(int argc, char** argv) {
    sf::Window window({1280, 720}, "bare", sf::Style::Default,
                      sf::ContextSettings(0, 0, 0, 3, 3, sf::ContextSettings::Core));
    return bench::draw_frames(argc, argv, [&] {
        window.display();
        for (sf::Event event{}; window.pollEvent(event);) {
        }
    });
}
