// Keys, buttons and axes as enums, and their names.
#pragma once

#include <tenon/buttons.h>
#include <tenon/keys.h>

#include <array>
#include <string_view>

namespace tenon {

#define TENON_ENUMERATOR(constant, name, usage, evdev) name = (usage),
/// A position on the keyboard: Key::KeyW is above S whatever it types.
enum class Key : tenon_key { Unknown, TENON_KEYS(TENON_ENUMERATOR) };
#undef TENON_ENUMERATOR

#define TENON_ENUMERATOR(constant, name, text) name,
enum class MouseButton : tenon_mouse_button { TENON_MOUSE_BUTTONS(TENON_ENUMERATOR) };
enum class PadButton : tenon_pad_button { TENON_PAD_BUTTONS(TENON_ENUMERATOR) };
enum class PadAxis : tenon_pad_axis { TENON_PAD_AXES(TENON_ENUMERATOR) };
#undef TENON_ENUMERATOR

/// A set of modifiers. AltGr and the lock keys are not among them.
struct Mods {
    tenon_mods bits = 0;

    [[nodiscard]] constexpr bool shift() const { return (bits & TENON_MOD_SHIFT) != 0; }
    [[nodiscard]] constexpr bool control() const { return (bits & TENON_MOD_CONTROL) != 0; }
    [[nodiscard]] constexpr bool alt() const { return (bits & TENON_MOD_ALT) != 0; }
    [[nodiscard]] constexpr bool meta() const { return (bits & TENON_MOD_META) != 0; }

    friend constexpr bool operator==(Mods, Mods) = default;
};

template <class Enum> struct Named {
    Enum value;
    std::string_view name;
};

/// Every value of an enum, with the name that bindings and traces use.
template <class Enum> inline constexpr std::array<Named<Enum>, 0> names{};

#define TENON_NAMED(constant, name, usage, evdev) Named<Key>{Key::name, #name},
template <> inline constexpr std::array names<Key>{TENON_KEYS(TENON_NAMED)};
#undef TENON_NAMED

#define TENON_NAMED(constant, name, text) Named<MouseButton>{MouseButton::name, text},
template <> inline constexpr std::array names<MouseButton>{TENON_MOUSE_BUTTONS(TENON_NAMED)};
#undef TENON_NAMED

#define TENON_NAMED(constant, name, text) Named<PadButton>{PadButton::name, text},
template <> inline constexpr std::array names<PadButton>{TENON_PAD_BUTTONS(TENON_NAMED)};
#undef TENON_NAMED

#define TENON_NAMED(constant, name, text) Named<PadAxis>{PadAxis::name, text},
template <> inline constexpr std::array names<PadAxis>{TENON_PAD_AXES(TENON_NAMED)};
#undef TENON_NAMED

/// Empty for a value that these headers do not know.
template <class Enum> constexpr std::string_view name_of(Enum value) {
    for (const Named<Enum>& named : names<Enum>) {
        if (named.value == value) {
            return named.name;
        }
    }
    return {};
}

/// The key at one of Linux's key codes. X11's keycodes are 8 higher.
constexpr Key key_from_evdev(int code) {
    return Key{tenon_key_from_evdev(static_cast<uint32_t>(code))};
}

} // namespace tenon
