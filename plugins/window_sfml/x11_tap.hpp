// SFML's own connection to X11, for what SFML 2.5 does not tell or cannot do.
#pragma once

#include <tenon/input_events.hpp>

#include <memory>
#include <optional>

namespace tenon::sfml {

/// Holds back a window's input as Xlib reads it, and passes it to SFML one event at a time. So
/// each of SFML's events has a known cause, and text stays in order with its keys.
class X11Tap {
public:
    /// What SFML would lose of an event.
    struct Cause {
        enum class Kind : uint8_t { Other, KeyDown, KeyUp, Enter };

        Kind kind = Kind::Other;
        Key key = Key::Unknown;
        Vec2 position{};
        unsigned long serial = 0; ///< Of the last request that the server had then seen.
    };

    /// SFML's context must be current. There is one tap at a time, as SFML has one connection.
    explicit X11Tap(unsigned long window);
    ~X11Tap();

    X11Tap(const X11Tap&) = delete;
    X11Tap& operator=(const X11Tap&) = delete;

    /// Lets SFML see the oldest event that was held back, if there is one.
    std::optional<Cause> pass_one();

    /// Moves the pointer, and returns the serial from which events are after the move.
    unsigned long warp(Vec2 position);

    /// SFML 2.5 forgets that it has let go of the pointer, and never takes it again.
    void grab_pointer(bool on);

    /// Of the fastest display, or 0.
    [[nodiscard]] float refresh_rate() const;

    struct State;

private:
    std::unique_ptr<State> state_;
};

} // namespace tenon::sfml
