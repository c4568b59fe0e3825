// SFML's keyboard, mouse and window events, as Tenon's.
#pragma once

#include "x11_tap.hpp"

#include <tenon/input.hpp>

#include <SFML/Window.hpp>

namespace tenon::sfml {

class Events {
public:
    explicit Events(sf::Window& window) : window_(&window), tap_(window.getSystemHandle()) {}

    void poll(Sink sink);

    [[nodiscard]] const X11Tap& tap() const { return tap_; }

private:
    sf::Window* window_;
    X11Tap tap_;
};

} // namespace tenon::sfml
