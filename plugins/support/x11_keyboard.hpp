// What X11's keys mean in the player's layout, and which of them went up unseen.
#pragma once

#include "support/x11_connection.hpp"

#include <tenon/input.hpp>

namespace tenon {

class X11Keyboard {
public:
    explicit X11Keyboard(const X11Connection& connection);

    /// Takes each event of the connection. It needs the window's changes of focus.
    void notice(const _XEvent& event);

    /// Pushes what the keys mean whenever the layout changes. Comes before the library's events.
    void poll_layout(Sink sink);

    /// Releases keys that went up while a window manager had the keyboard, as in an Alt+Tab that
    /// ends where it began. Comes after the library's events.
    void release_lost_keys(Sink sink);

private:
    _XDisplay* display_;
    int xkb_event_type_ = 0;
    bool layout_changed_ = true;
    bool keys_in_doubt_ = false;
};

} // namespace tenon
