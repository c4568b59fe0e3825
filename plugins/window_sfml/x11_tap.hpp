// SFML's own connection to X11, for what SFML 2.5 does not tell or cannot do.
#pragma once

#include "support/x11_connection.hpp"
#include "typing.hpp"

#include <tenon/input.hpp>

#include <memory>

namespace tenon::sfml {

/// Holds back a window's input as Xlib reads it, and passes it to SFML one event at a time. So
/// what SFML would lose, such as a key's position, stays in order with what it tells.
class X11Tap {
public:
    /// SFML's context must be current. There is one tap at a time, as SFML has one connection.
    explicit X11Tap(unsigned long window);
    ~X11Tap();

    X11Tap(const X11Tap&) = delete;
    X11Tap& operator=(const X11Tap&) = delete;

    [[nodiscard]] X11Handle handle() const;

    /// Lets SFML see the oldest event that was held back, and pushes what SFML will not tell of it.
    /// False if there is none.
    bool pass_one(Sink sink);

    /// Of the fastest display, or 0.
    [[nodiscard]] float refresh_rate() const;

    struct State;

private:
    std::unique_ptr<State> state_;
    Typing typing_;
};

} // namespace tenon::sfml
