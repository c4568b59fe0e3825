// A window as X11's window manager has it: its title, its size, fullscreen and minimised.
#pragma once

#include "support/x11_connection.hpp"

#include <tenon/input.hpp>

namespace tenon {

class X11Frame {
public:
    /// Waits for the window to appear.
    X11Frame(const X11Connection& connection, unsigned long window);

    /// Takes each event of the connection. It needs the window's structure and property changes.
    void notice(const _XEvent& event);

    /// Pushes changes of size, and minimising, of which SFML 2.5 says nothing.
    void poll(Sink sink);

    /// The real size. SDL 2.26 and SFML 2.5 give the one asked for, even if it was refused.
    [[nodiscard]] Resized size() const;

    /// SDL 2.26 writes WM_NAME with a type that other programs cannot read, and SFML 2.5 drops
    /// its letters outside ASCII.
    void set_title(std::string_view title) const;

    /// On the monitor that the window is on. GLFW 3.3 must be given one, and SFML 2.5 would make
    /// a new window, losing focus, held keys and the context.
    void set_fullscreen(bool on) const;

    /// Waits until a window that had the size `before` has gone fullscreen.
    void wait_for_fullscreen(const Resized& before) const;

private:
    [[nodiscard]] Resized screen() const;

    const X11Connection* connection_;
    unsigned long window_;
    float scale_ = 1;
    bool resized_ = false;
    bool state_changed_ = true;
};

} // namespace tenon
