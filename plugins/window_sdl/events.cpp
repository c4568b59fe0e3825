#include "events.hpp"

#include "support/code_points.hpp"

#include <SDL_syswm.h>

#include <memory>

namespace tenon::sdl {
namespace {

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
    for (const char32_t code_point : code_points(text)) {
        sink.push(Text{code_point});
    }
}

} // namespace

X11Handle Events::x11(SDL_Window* window) {
    SDL_SysWMinfo info{};
    SDL_VERSION(&info.version);
    const bool on_x11 =
        SDL_GetWindowWMInfo(window, &info) == SDL_TRUE && info.subsystem == SDL_SYSWM_X11;
    return on_x11 ? X11Handle{info.info.x11.display, info.info.x11.window} : X11Handle{};
}

Events::Events(SDL_Window* window) : window_(window), on_x11_(x11(window).display != nullptr) {
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    SDL_EventState(SDL_SYSWMEVENT, on_x11_ ? SDL_ENABLE : SDL_DISABLE);
}

Resized Events::size() const {
    Resized size;
    SDL_GetWindowSize(window_, &size.width, &size.height);
    SDL_GL_GetDrawableSize(window_, &size.pixel_width, &size.pixel_height);
    size.scale = static_cast<float>(size.pixel_width) / static_cast<float>(size.width);
    return size;
}

void Events::capture_cursor(bool on) {
    if (on && !captured_) {
        SDL_GetMouseState(&before_capture_.x, &before_capture_.y);
    } else if (captured_ && !on) {
        // While captured this only moves SDL's own idea of the pointer, which it then restores.
        SDL_WarpMouseInWindow(window_, before_capture_.x, before_capture_.y);
    }
    if (SDL_SetRelativeMouseMode(on ? SDL_TRUE : SDL_FALSE) != 0) {
        throw Error(SDL_GetError());
    }
    captured_ = on;
}

void Events::poll(Sink sink) {
    SDL_PumpEvents();
    if (std::exchange(layout_changed_, false) && !on_x11_) {
        push_meanings(sink);
    }
    SDL_Event event;
    while (take_event(event, SDL_FIRSTEVENT, first_pad_event - 1) ||
           take_event(event, last_pad_event + 1, SDL_LASTEVENT)) {
        translate(event, sink);
    }
}

void Events::translate(const SDL_Event& event, Sink sink) {
    switch (event.type) {
    case SDL_SYSWMEVENT: translate_x11(event.syswm.msg->msg.x11.event, sink); break;
    case SDL_KEYDOWN:
    case SDL_KEYUP: translate_key(event.key, sink); break;
    case SDL_TEXTINPUT: push_text(event.text.text, sink); break;
    case SDL_KEYMAPCHANGED: layout_changed_ = true; break;
    case SDL_MOUSEMOTION:
        // SDL 2.26 makes up a move to the window's edge when the pointer leaves.
        if (cause_ != LeaveNotify) {
            sink.push(MouseMove{point(event.motion.x, event.motion.y),
                                point(event.motion.xrel, event.motion.yrel), captured_});
        }
        break;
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

/// Comes just before whatever SDL makes of the same event.
void Events::translate_x11(const XEvent& event, Sink sink) {
    cause_ = event.type;
    switch (event.type) {
    case KeyPress: cause_key_ = key_from_x11(event.xkey.keycode); break;
    case KeyRelease: sink.push(KeyUp{key_from_x11(event.xkey.keycode)}); break;
    // SDL 2.26 misses some of these around a grab, such as the one that ends a drag.
    case EnterNotify:
        sink.push(MouseEnter{});
        sink.push(MouseMove{point(event.xcrossing.x, event.xcrossing.y)});
        break;
    case LeaveNotify: sink.push(MouseLeave{}); break;
    default: break;
    }
}

// On X11, SDL 2.26 names a remapped key, such as Caps Lock as Control, by its meaning and not its
// place. When focus or the pointer arrives it presses and releases modifiers of its own accord.
void Events::translate_key(const SDL_KeyboardEvent& event, Sink sink) {
    const bool down = event.state == SDL_PRESSED;
    const Key caused = std::exchange(cause_key_, Key::Unknown);
    if (!on_x11_) {
        sink.push_either<KeyDown, KeyUp>(down, key_of(event.keysym.scancode));
    } else if (down && cause_ == KeyPress && caused != Key::Unknown) {
        sink.push(KeyDown{caused});
    } else if (down && event.keysym.scancode < SDL_SCANCODE_LCTRL) {
        sink.push(KeyDown{key_of(event.keysym.scancode)}); // Composing hides its cause.
    }
}

void Events::translate_window(const SDL_WindowEvent& event, Sink sink) const {
    switch (event.event) {
    case SDL_WINDOWEVENT_FOCUS_GAINED: return sink.push(FocusGained{});
    case SDL_WINDOWEVENT_FOCUS_LOST: return sink.push(FocusLost{});
    case SDL_WINDOWEVENT_CLOSE: return sink.push(CloseRequested{});
    default: break;
    }
    if (on_x11_) {
        return;
    }
    switch (event.event) {
    case SDL_WINDOWEVENT_SIZE_CHANGED: return sink.push(size());
    case SDL_WINDOWEVENT_ENTER: return sink.push(MouseEnter{});
    case SDL_WINDOWEVENT_LEAVE: return sink.push(MouseLeave{});
    case SDL_WINDOWEVENT_MINIMIZED: return sink.push(Minimized{});
    case SDL_WINDOWEVENT_SHOWN:
    case SDL_WINDOWEVENT_MAXIMIZED:
    case SDL_WINDOWEVENT_RESTORED: return sink.push(Restored{});
    default: break;
    }
}

} // namespace tenon::sdl
