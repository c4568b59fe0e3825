#include "core/events/built_in.hpp"

#include <tenon/envelope.hpp>
#include <tenon/input.h>
#include <tenon/spelling.hpp>

namespace tenon::host {
namespace {

using enum EventField::Presence;
using FieldList = std::vector<EventField>;

/// `Payload` is the struct of the C ABI, which the C++ object E must match.
template <class E, class Payload>
BuiltIn with_payload(const char* name, uint32_t capability, FieldList fields) {
    static_assert(sizeof(E) == sizeof(Payload));
    static_assert(alignof(E) == alignof(Payload));
    return {{E::type, name, sizeof(Payload), std::move(fields)}, capability};
}

template <class E> BuiltIn notice(const char* name, uint32_t capability = 0) {
    return {{E::type, name}, capability};
}

template <class E> BuiltIn with_text(const char* name, uint32_t capability, const char* field) {
    return {{E::type, name, 0, {{field, TENON_FIELD_CHAR, 0, Required, 0}}, true}, capability};
}

std::vector<BuiltIn> make_table() {
    constexpr uint32_t keyboard = TENON_INPUT_KEYBOARD;
    constexpr uint32_t mouse = TENON_INPUT_MOUSE;
    constexpr uint32_t pads = TENON_INPUT_GAMEPADS;
    constexpr uint32_t real = TENON_FIELD_FLOAT;
    constexpr uint32_t whole = TENON_FIELD_INT32;

    const EventField key{"key", key_field, 0};
    const EventField mods{"mods", mods_field, offsetof(tenon_key_event, mods), Optional};
    const EventField pad{"pad", TENON_FIELD_UINT32, 0};
    const FieldList pad_button{
        pad, {"button", pad_button_field, offsetof(tenon_gamepad_button_event, button)}};
    const FieldList button{
        {"button", mouse_button_field, offsetof(tenon_mouse_button_event, button)},
        {"x", real, offsetof(tenon_mouse_button_event, x), Optional},
        {"y", real, offsetof(tenon_mouse_button_event, y), Optional},
        {"captured", TENON_FIELD_BOOL, offsetof(tenon_mouse_button_event, captured), IfSet},
    };

    return {
        with_payload<KeyDown, tenon_key_event>(
            "key_down", keyboard,
            {key, {"repeat", TENON_FIELD_BOOL, offsetof(tenon_key_event, repeat), Optional}, mods}),
        with_payload<KeyUp, tenon_key_event>("key_up", keyboard, {key, mods}),
        with_payload<Text, tenon_text_event>("text", keyboard, {{"text", code_point_field, 0}}),
        with_payload<KeyMeaning, tenon_key_meaning_event>(
            "key_meaning", keyboard,
            {key,
             {"text", code_point_field, offsetof(tenon_key_meaning_event, code_point), IfSet},
             {"mods", mods_field, offsetof(tenon_key_meaning_event, mods), IfSet}}),
        with_payload<MouseMove, tenon_mouse_move_event>(
            "mouse_move", mouse,
            {{"x", real, offsetof(tenon_mouse_move_event, x), Optional},
             {"y", real, offsetof(tenon_mouse_move_event, y), Optional},
             {"dx", real, offsetof(tenon_mouse_move_event, dx), Optional},
             {"dy", real, offsetof(tenon_mouse_move_event, dy), Optional},
             {"captured", TENON_FIELD_BOOL, offsetof(tenon_mouse_move_event, captured), IfSet}}),
        with_payload<MouseDown, tenon_mouse_button_event>("mouse_down", mouse, button),
        with_payload<MouseUp, tenon_mouse_button_event>("mouse_up", mouse, button),
        with_payload<Wheel, tenon_wheel_event>(
            "wheel", mouse,
            {{"dx", real, offsetof(tenon_wheel_event, dx), Optional},
             {"dy", real, offsetof(tenon_wheel_event, dy), Optional}}),
        notice<MouseEnter>("mouse_enter", mouse),
        notice<MouseLeave>("mouse_leave", mouse),
        with_payload<GamepadConnected, tenon_gamepad_event>("gamepad_connected", pads, {pad}),
        with_payload<GamepadDisconnected, tenon_gamepad_event>("gamepad_disconnected", pads, {pad}),
        with_payload<GamepadDown, tenon_gamepad_button_event>("gamepad_down", pads, pad_button),
        with_payload<GamepadUp, tenon_gamepad_button_event>("gamepad_up", pads, pad_button),
        with_payload<GamepadAxis, tenon_gamepad_axis_event>(
            "gamepad_axis", pads,
            {pad,
             {"axis", pad_axis_field, offsetof(tenon_gamepad_axis_event, axis)},
             {"value", real, offsetof(tenon_gamepad_axis_event, value)}}),
        notice<FocusGained>("focus_gained"),
        notice<FocusLost>("focus_lost"),
        with_payload<Resized, tenon_window_size>(
            "resized", 0,
            {{"width", whole, offsetof(tenon_window_size, width)},
             {"height", whole, offsetof(tenon_window_size, height)},
             {"pixel_width", whole, offsetof(tenon_window_size, pixel_width), Optional},
             {"pixel_height", whole, offsetof(tenon_window_size, pixel_height), Optional},
             {"scale", real, offsetof(tenon_window_size, scale), Optional}}),
        notice<Minimized>("minimized", TENON_INPUT_MINIMIZE),
        notice<Restored>("restored", TENON_INPUT_MINIMIZE),
        notice<CloseRequested>("close_requested"),
        with_text<FileDropped>("file_dropped", TENON_INPUT_FILE_DROP, "path"),
        with_text<Clipboard>("clipboard", 0, "text"),
        notice<GameReloaded>("game_reloaded", BuiltIn::the_hosts),
        with_text<ReloadFailed>("reload_failed", BuiltIn::the_hosts, "reason"),
        notice<BackendSwitched>("backend_switched", BuiltIn::the_hosts),
    };
}

} // namespace

const std::vector<BuiltIn>& built_in_events() {
    static const std::vector<BuiltIn> table = make_table();
    return table;
}

const BuiltIn* find_built_in(const tenon_event& event) {
    const std::vector<BuiltIn>& table = built_in_events();
    if (event.type == 0 || event.type > table.size()) {
        return nullptr;
    }
    const BuiltIn& found = table[event.type - 1];
    const bool whole = event.size >= found.type.size && event.size <= TENON_MAX_PAYLOAD &&
                       (event.size == 0 || event.payload != nullptr);
    return whole ? &found : nullptr;
}

const EventType* find_built_in(std::string_view name) {
    for (const BuiltIn& event : built_in_events()) {
        if (same_name(event.type.name, name)) {
            return &event.type;
        }
    }
    return nullptr;
}

} // namespace tenon::host
