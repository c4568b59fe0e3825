#include "events.hpp"

#include <SDL_syswm.h>

#include <codecvt>
#include <locale>
#include <memory>

namespace tenon::sdl {
namespace {

Vec2 point(int x, int y) {
    return {static_cast<float>(x), static_cast<float>(y)};
}

/// SDL's scancodes are USB usages, as Tenon's keys are.
Key key_of(SDL_Scancode scancode) {
    if (scancode == SDL_SCANCODE_NONUSHASH) {
        return Key::Backslash;
    }
    return static_cast<unsigned>(scancode) < TENON_KEY_LIMIT ? static_cast<Key>(scancode)
                                                             : Key::Unknown;
}

tenon_mods modifier_of(SDL_Keycode symbol) {
    switch (symbol) {
    case SDLK_LSHIFT:
    case SDLK_RSHIFT: return TENON_MOD_SHIFT;
    case SDLK_LCTRL:
    case SDLK_RCTRL: return TENON_MOD_CONTROL;
    case SDLK_LALT:
    case SDLK_RALT: return TENON_MOD_ALT;
    case SDLK_LGUI:
    case SDLK_RGUI: return TENON_MOD_META;
    default: return 0;
    }
}

void push_meanings(Sink sink) {
    for (const auto& [key, name] : names<Key>) {
        const SDL_Keycode symbol = SDL_GetKeyFromScancode(static_cast<SDL_Scancode>(key));
        const bool types = (symbol & SDLK_SCANCODE_MASK) == 0;
        sink.push(
            KeyMeaning{key, {modifier_of(symbol)}, types ? static_cast<char32_t>(symbol) : 0});
    }
}

void push_text(const char* text, Sink sink) {
    std::wstring_convert<std::codecvt_utf8<char32_t>, char32_t> utf8("", U"\uFFFD");
    for (const char32_t code_point : utf8.from_bytes(text)) {
        sink.push(Text{code_point});
    }
}

} // namespace

unsigned long Events::x11_id(SDL_Window* window) {
    SDL_SysWMinfo info{};
    SDL_VERSION(&info.version);
    const bool on_x11 =
        SDL_GetWindowWMInfo(window, &info) == SDL_TRUE && info.subsystem == SDL_SYSWM_X11;
    return on_x11 ? info.info.x11.window : 0;
}

Events::Events(SDL_Window* window) : window_(window), on_x11_(x11_id(window) != 0) {
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    SDL_EventState(SDL_SYSWMEVENT, SDL_ENABLE);
}

void Events::set_cursor(Cursor cursor) {
    const bool capture = cursor == Cursor::Captured;
    if (capture && !captured_) {
        SDL_GetMouseState(&before_capture_.x, &before_capture_.y);
    } else if (captured_ && !capture) {
        // While captured this only moves SDL's own idea of the pointer, which it then restores.
        SDL_WarpMouseInWindow(window_, before_capture_.x, before_capture_.y);
    }
    if (SDL_SetRelativeMouseMode(capture ? SDL_TRUE : SDL_FALSE) != 0) {
        throw Error(SDL_GetError());
    }
    SDL_ShowCursor(cursor == Cursor::Visible ? SDL_ENABLE : SDL_DISABLE);
    captured_ = capture;
}

bool Events::poll(Sink sink) {
    SDL_PumpEvents();
    if (std::exchange(layout_changed_, false) && !on_x11_) {
        push_meanings(sink);
    }
    SDL_Event event;
    while (take_event(event, SDL_FIRSTEVENT, first_pad_event - 1) ||
           take_event(event, last_pad_event + 1, SDL_LASTEVENT)) {
        // SDL 2.26 makes up a move to the window's edge before it says that the pointer has left.
        const bool leaves =
            event.type == SDL_WINDOWEVENT && event.window.event == SDL_WINDOWEVENT_LEAVE;
        if (const auto move = std::exchange(last_move_, {}); move && !(leaves && on_x11_)) {
            sink.push(*move);
        }
        translate(event, sink);
    }
    if (const auto move = std::exchange(last_move_, {})) {
        sink.push(*move);
    }
    return std::exchange(resized_, false);
}

void Events::translate(const SDL_Event& event, Sink sink) {
    switch (event.type) {
    case SDL_SYSWMEVENT: note_cause(*event.syswm.msg); break;
    case SDL_KEYDOWN:
    case SDL_KEYUP: translate_key(event.key, sink); break;
    case SDL_TEXTINPUT: push_text(event.text.text, sink); break;
    case SDL_KEYMAPCHANGED: layout_changed_ = true; break;
    case SDL_MOUSEMOTION: {
        const SDL_MouseMotionEvent& motion = event.motion;
        const MouseMove move{point(motion.x, motion.y), point(motion.xrel, motion.yrel), captured_};
        if (motion.state != 0 || captured_) {
            sink.push(move);
        } else {
            last_move_ = move;
        }
        break;
    }
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        sink.push_either<MouseDown, MouseUp>(
            event.button.state == SDL_PRESSED,
            static_cast<MouseButton>(event.button.button - SDL_BUTTON_LEFT), captured_,
            point(event.button.x, event.button.y));
        break;
    case SDL_MOUSEWHEEL: sink.push(Wheel{{event.wheel.preciseX, event.wheel.preciseY}}); break;
    case SDL_WINDOWEVENT: translate_window(event.window, sink); break;
    case SDL_DROPFILE:
    case SDL_DROPTEXT: {
        const std::unique_ptr<char, void (*)(void*)> path(event.drop.file, SDL_free);
        if (event.type == SDL_DROPFILE) {
            sink.push(FileDropped{path.get()});
        }
        break;
    }
    default: break;
    }
}

void Events::note_cause(const SDL_SysWMmsg& message) {
    if (message.subsystem == SDL_SYSWM_X11) {
        const XEvent& event = message.msg.x11.event;
        cause_ = event.type;
        if (cause_ == KeyPress || cause_ == KeyRelease) {
            cause_key_ = key_from_evdev(static_cast<int>(event.xkey.keycode) - 8);
        }
    }
}

void Events::translate_key(const SDL_KeyboardEvent& event, Sink sink) {
    const bool down = event.state == SDL_PRESSED;
    // When focus or the pointer arrives, SDL 2.26 presses modifiers that were held elsewhere.
    if (down && (cause_ == FocusIn || cause_ == KeymapNotify) &&
        event.keysym.scancode >= SDL_SCANCODE_LCTRL) {
        return;
    }
    // It also names a remapped key, such as Caps Lock as Control, by its meaning and not its place.
    const bool caused = cause_ == (down ? KeyPress : KeyRelease);
    sink.push_either<KeyDown, KeyUp>(down, caused ? cause_key_ : key_of(event.keysym.scancode));
    cause_ = caused ? 0 : cause_;
}

void Events::translate_window(const SDL_WindowEvent& event, Sink sink) {
    switch (event.event) {
    case SDL_WINDOWEVENT_SIZE_CHANGED: resized_ = true; break;
    case SDL_WINDOWEVENT_ENTER: sink.push(MouseEnter{}); break;
    case SDL_WINDOWEVENT_LEAVE: sink.push(MouseLeave{}); break;
    case SDL_WINDOWEVENT_FOCUS_GAINED: sink.push(FocusGained{}); break;
    case SDL_WINDOWEVENT_FOCUS_LOST: sink.push(FocusLost{}); break;
    case SDL_WINDOWEVENT_MINIMIZED: sink.push(Minimized{}); break;
    case SDL_WINDOWEVENT_SHOWN:
    case SDL_WINDOWEVENT_MAXIMIZED:
    case SDL_WINDOWEVENT_RESTORED: sink.push(Restored{}); break;
    case SDL_WINDOWEVENT_CLOSE: sink.push(CloseRequested{}); break;
    default: break;
    }
}

} // namespace tenon::sdl
