// SFML's keyboard, mouse and window events, as Tenon's.
#pragma once

#include "x11_tap.hpp"

#include <tenon/input.hpp>

#include <SFML/Window.hpp>

namespace tenon::sfml {

class Events {
public:
    explicit Events(sf::Window& window) : window_(&window), tap_(window.getSystemHandle()) {}

    void set_cursor(Cursor cursor);

    /// Pushes all but a change of size, and returns whether there was one.
    bool poll(Sink sink);

    [[nodiscard]] const X11Tap& tap() const { return tap_; }

private:
    /// A move of the pointer that this class made, and whose event has not come yet.
    struct Warp {
        unsigned long serial;
        Vec2 to;
        bool changes_mode;
    };

    void translate(const sf::Event& event, unsigned long serial, Sink sink);
    void moved(Vec2 position, unsigned long serial, Sink sink);
    void hold_pointer(bool on);
    void warp(Vec2 to, bool changes_mode) { warp_ = {tap_.warp(to), to, changes_mode}; }
    [[nodiscard]] Vec2 centre() const;

    sf::Window* window_;
    X11Tap tap_;
    bool resized_ = false;
    bool wants_capture_ = false;
    bool holding_ = false; ///< Captured and focused.
    Vec2 pointer_;
    Vec2 before_capture_;
    std::optional<Warp> warp_;
};

} // namespace tenon::sfml
