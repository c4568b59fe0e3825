// What SDL, GLFW and SFML do not say, or say differently, about an X11 desktop.
#pragma once

#include <tenon/input.hpp>

#include <memory>

struct _XDisplay; // NOLINT(bugprone-reserved-identifier): Xlib's name. Its macros stay out of here.

namespace tenon {

/// Has a connection of its own, so that it takes no event from a library.
class X11Desktop {
public:
    /// Throws if there is no display.
    X11Desktop();

    /// Starts to look after a window's keys.
    void watch(unsigned long window);

    /// Pushes what the keys mean whenever the layout changes. Comes before the library's events.
    void poll_layout(Sink sink);

    /// Releases keys that went up while a window manager had the keyboard, as in an Alt+Tab that
    /// ends where it began. Comes after the library's events.
    void release_lost_keys(Sink sink);

    [[nodiscard]] float scale() const { return scale_; }
    [[nodiscard]] bool has_extension(const char* name) const;

private:
    std::unique_ptr<_XDisplay, int (*)(_XDisplay*)> display_;
    float scale_ = 1;
    bool layout_changed_ = true;
    bool keys_in_doubt_ = true;
};

} // namespace tenon
