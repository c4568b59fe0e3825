// The built-in events as objects. Each has the layout of its payload in <tenon/input_events.h>,
// which says what the members mean.
#pragma once

#include <tenon/input_events.h>
#include <tenon/keys.hpp>
#include <tenon/vec2.hpp>

#include <string_view>

namespace tenon {

template <uint32_t Type> struct Notice {
    static constexpr uint32_t type = Type;
};

template <uint32_t Type> struct KeyEvent {
    static constexpr uint32_t type = Type;
    Key key{};
    bool repeat = false;
    Mods mods{};
};

struct Text {
    static constexpr uint32_t type = TENON_EVENT_TEXT;
    char32_t code_point = 0;
};

struct KeyMeaning {
    static constexpr uint32_t type = TENON_EVENT_KEY_MEANING;
    Key key{};
    Mods mods{};
    char32_t code_point = 0;

    friend bool operator==(KeyMeaning, KeyMeaning) = default;
};

struct MouseMove {
    static constexpr uint32_t type = TENON_EVENT_MOUSE_MOVE;
    Vec2 position{};
    Vec2 delta{};
    bool captured = false;
};

template <uint32_t Type> struct ButtonEvent {
    static constexpr uint32_t type = Type;
    MouseButton button{};
    bool captured = false;
    Vec2 position{};
};

struct Wheel {
    static constexpr uint32_t type = TENON_EVENT_WHEEL;
    Vec2 delta{};
};

template <uint32_t Type> struct PadEvent {
    static constexpr uint32_t type = Type;
    uint32_t pad = 0;
};

template <uint32_t Type> struct PadButtonEvent {
    static constexpr uint32_t type = Type;
    uint32_t pad = 0;
    PadButton button{};
};

struct GamepadAxis {
    static constexpr uint32_t type = TENON_EVENT_GAMEPAD_AXIS;
    uint32_t pad = 0;
    PadAxis axis{};
    float value = 0;
};

struct Resized {
    static constexpr uint32_t type = TENON_EVENT_RESIZED;
    int32_t width = 0;
    int32_t height = 0;
    int32_t pixel_width = width;
    int32_t pixel_height = height;
    float scale = 1;

    friend bool operator==(const Resized&, const Resized&) = default;
};

/// An event whose payload is its text, which is valid while the event is being handled.
template <uint32_t Type> struct TextEvent {
    static constexpr uint32_t type = Type;
    std::string_view text;
};

using KeyDown = KeyEvent<TENON_EVENT_KEY_DOWN>;
using KeyUp = KeyEvent<TENON_EVENT_KEY_UP>;
using MouseDown = ButtonEvent<TENON_EVENT_MOUSE_DOWN>;
using MouseUp = ButtonEvent<TENON_EVENT_MOUSE_UP>;
using MouseEnter = Notice<TENON_EVENT_MOUSE_ENTER>;
using MouseLeave = Notice<TENON_EVENT_MOUSE_LEAVE>;
using GamepadConnected = PadEvent<TENON_EVENT_GAMEPAD_CONNECTED>;
using GamepadDisconnected = PadEvent<TENON_EVENT_GAMEPAD_DISCONNECTED>;
using GamepadDown = PadButtonEvent<TENON_EVENT_GAMEPAD_DOWN>;
using GamepadUp = PadButtonEvent<TENON_EVENT_GAMEPAD_UP>;
using FocusGained = Notice<TENON_EVENT_FOCUS_GAINED>;
using FocusLost = Notice<TENON_EVENT_FOCUS_LOST>;
using Minimized = Notice<TENON_EVENT_MINIMIZED>;
using Restored = Notice<TENON_EVENT_RESTORED>;
using CloseRequested = Notice<TENON_EVENT_CLOSE_REQUESTED>;
using FileDropped = TextEvent<TENON_EVENT_FILE_DROPPED>;
using Clipboard = TextEvent<TENON_EVENT_CLIPBOARD>;
using GameReloaded = Notice<TENON_EVENT_GAME_RELOADED>;
using ReloadFailed = TextEvent<TENON_EVENT_RELOAD_FAILED>;
using BackendSwitched = Notice<TENON_EVENT_BACKEND_SWITCHED>;

} // namespace tenon
