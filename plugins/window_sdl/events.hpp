// SDL's keyboard, mouse and window events, as Tenon's.
#pragma once

#include "support/sdl_subsystem.hpp"
#include "support/x11_connection.hpp"

#include <tenon/input.hpp>

namespace tenon::sdl {

class Events {
public:
    static X11Handle x11(SDL_Window* window);

    explicit Events(SDL_Window* window);

    [[nodiscard]] Resized size() const;
    void capture_cursor(bool on);
    void poll(Sink sink);

private:
    void translate(const SDL_Event& event, Sink sink);
    void translate_key(const SDL_KeyboardEvent& event, Sink sink);
    void translate_window(const SDL_WindowEvent& event, Sink sink) const;
    void translate_x11(const _XEvent& event, Sink sink);

    SDL_Window* window_;
    bool on_x11_;
    bool captured_ = false;
    SDL_Point before_capture_{};
    bool layout_changed_ = true;

    /// Of the X11 event that SDL is translating: its type, and its key.
    int cause_ = 0;
    Key cause_key_ = Key::Unknown;
};

} // namespace tenon::sdl
