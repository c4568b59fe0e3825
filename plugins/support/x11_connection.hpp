// A connection to the X server beside a library's own, so that it takes no event from the library.
#pragma once

#include <tenon/keys.hpp>
#include <tenon/vec2.hpp>

#include <functional>
#include <memory>
#include <string>

// NOLINTBEGIN(bugprone-reserved-identifier): Xlib's names. Its macros stay out of our headers.
struct _XDisplay;
union _XEvent;
// NOLINTEND(bugprone-reserved-identifier)

namespace tenon {

/// A library's window, and the connection that made it.
struct X11Handle {
    _XDisplay* display = nullptr; ///< Null on another display system.
    unsigned long window = 0;
};

constexpr Key key_from_x11(auto keycode) {
    return key_from_evdev(static_cast<int>(keycode) - 8);
}

constexpr Vec2 point(auto x, auto y) {
    return {static_cast<float>(x), static_cast<float>(y)};
}

class X11Connection {
public:
    struct Property {
        unsigned long type = 0; ///< 0 if there is no such property.
        std::string bytes;      ///< Xlib widens each item of 32 bits to a long.
    };

    /// Throws if there is no display.
    X11Connection();

    [[nodiscard]] _XDisplay* get() const { return display_.get(); }
    [[nodiscard]] unsigned long root() const;
    [[nodiscard]] unsigned long atom(const char* name) const;
    [[nodiscard]] bool has_extension(const char* name) const;

    /// Reads at most a little more than an event's largest payload.
    [[nodiscard]] Property read(unsigned long window, const char* name) const;

    /// Whether a property that is a list of numbers has this one.
    [[nodiscard]] bool lists(unsigned long window, const char* name, unsigned long item) const;

    /// Whether one has ended and left its mark, which makes GLFW 3.3 abort and SFML 2.5 exit.
    [[nodiscard]] bool window_manager_died() const;

private:
    std::unique_ptr<_XDisplay, int (*)(_XDisplay*)> display_;
};

/// Waits for another program to do its part. False if it has not within two seconds.
bool wait_until(const std::function<bool()>& done);

} // namespace tenon
