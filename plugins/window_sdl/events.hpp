// SDL's keyboard, mouse and window events, as Tenon's.
#pragma once

#include "support/sdl_subsystem.hpp"

#include <tenon/input.hpp>

#include <optional>

namespace tenon::sdl {

class Events {
public:
    /// The window's X11 id, or 0 on another display system.
    static unsigned long x11_id(SDL_Window* window);

    explicit Events(SDL_Window* window);

    void set_cursor(Cursor cursor);

    /// Pushes all but a change of size, and returns whether there was one.
    bool poll(Sink sink);

private:
    void translate(const SDL_Event& event, Sink sink);
    void translate_key(const SDL_KeyboardEvent& event, Sink sink);
    void translate_window(const SDL_WindowEvent& event, Sink sink);
    void note_cause(const SDL_SysWMmsg& message);

    SDL_Window* window_;
    bool on_x11_;
    bool captured_ = false;
    SDL_Point before_capture_{};
    bool resized_ = false;
    bool layout_changed_ = true;

    /// Of the X11 event that SDL is translating: its type, and its key.
    int cause_ = 0;
    Key cause_key_ = Key::Unknown;

    /// Held back for one event, to see whether the pointer leaves.
    std::optional<MouseMove> last_move_;
};

} // namespace tenon::sdl
