// The text that X11's key presses type, after dead keys and the Compose key.
#pragma once

#include "support/x11_connection.hpp"

#include <tenon/input.hpp>

#include <xkbcommon/xkbcommon-compose.h>

namespace tenon::sfml {

/// SFML 2.5 tells only the first code point of what a key types, and so loses half of Arabic's
/// lam-alef.
class Typing {
public:
    void press(_XEvent& event, Sink sink);

private:
    void load_sequences();

    bool loaded_ = false; ///< That takes some milliseconds, so it waits for the first key.
    std::unique_ptr<xkb_compose_state, void (*)(xkb_compose_state*)> sequence_{
        nullptr, xkb_compose_state_unref};
};

/// While it lives Xlib finds no input method. SFML would spend 6 ms on opening one, for text events
/// that go unused.
class NoInputMethod {
public:
    NoInputMethod();
    ~NoInputMethod();

    NoInputMethod(const NoInputMethod&) = delete;
    NoInputMethod& operator=(const NoInputMethod&) = delete;
};

} // namespace tenon::sfml
