#include "support/x11_keyboard.hpp"

#include <xkbcommon/xkbcommon.h>

#include <utility>

#include <X11/XKBlib.h>

namespace tenon {
namespace {

constexpr int keycode_limit = 256;

tenon_mods modifier_of(KeySym symbol) {
    switch (symbol) {
    case XKB_KEY_Shift_L:
    case XKB_KEY_Shift_R: return TENON_MOD_SHIFT;
    case XKB_KEY_Control_L:
    case XKB_KEY_Control_R: return TENON_MOD_CONTROL;
    case XKB_KEY_Alt_L:
    case XKB_KEY_Alt_R: return TENON_MOD_ALT;
    case XKB_KEY_Super_L:
    case XKB_KEY_Super_R:
    case XKB_KEY_Meta_L:
    case XKB_KEY_Meta_R: return TENON_MOD_META;
    default: return 0;
    }
}

/// A dead key types nothing by itself, but has its accent printed on it.
char32_t character_of(KeySym symbol) {
    switch (symbol) {
    case XKB_KEY_dead_grave: return U'`';
    case XKB_KEY_dead_acute: return U'´';
    case XKB_KEY_dead_circumflex: return U'^';
    case XKB_KEY_dead_tilde: return U'~';
    case XKB_KEY_dead_diaeresis: return U'¨';
    case XKB_KEY_dead_caron: return U'ˇ';
    case XKB_KEY_dead_cedilla: return U'¸';
    case XKB_KEY_dead_abovering: return U'˚';
    default: return xkb_keysym_to_utf32(static_cast<xkb_keysym_t>(symbol));
    }
}

void push_meanings(::Display* display, Sink sink) {
    const auto free_map = [](XkbDescRec* map) { XkbFreeKeyboard(map, 0, True); };
    const std::unique_ptr<XkbDescRec, decltype(free_map)> map(
        XkbGetMap(display, XkbKeyTypesMask | XkbKeySymsMask, XkbUseCoreKbd));
    XkbStateRec state{};
    if (!map || XkbGetState(display, XkbUseCoreKbd, &state) != Success) {
        return;
    }
    for (int keycode = 0; keycode < keycode_limit; ++keycode) {
        if (const Key key = key_from_x11(keycode); key != Key::Unknown) {
            KeySym symbol = NoSymbol;
            XkbTranslateKeyCode(map.get(), static_cast<KeyCode>(keycode),
                                XkbBuildCoreState(0U, state.group), nullptr, &symbol);
            sink.push(KeyMeaning{key, {modifier_of(symbol)}, character_of(symbol)});
        }
    }
}

} // namespace

X11Keyboard::X11Keyboard(const X11Connection& connection) : display_(connection.get()) {
    XkbQueryExtension(display_, nullptr, &xkb_event_type_, nullptr, nullptr, nullptr);
    constexpr unsigned new_layout = XkbNewKeyboardNotifyMask | XkbMapNotifyMask;
    XkbSelectEvents(display_, XkbUseCoreKbd, new_layout, new_layout);
    XkbSelectEventDetails(display_, XkbUseCoreKbd, XkbStateNotify, XkbGroupStateMask,
                          XkbGroupStateMask);
}

void X11Keyboard::notice(const XEvent& event) {
    keys_in_doubt_ |= event.type == FocusIn && event.xfocus.mode == NotifyUngrab;
    layout_changed_ |= event.type == xkb_event_type_ || event.type == MappingNotify;
}

void X11Keyboard::poll_layout(Sink sink) {
    if (std::exchange(layout_changed_, false)) {
        push_meanings(display_, sink);
    }
}

void X11Keyboard::release_lost_keys(Sink sink) {
    if (!std::exchange(keys_in_doubt_, false)) {
        return;
    }
    std::array<char, keycode_limit / 8> held{};
    XQueryKeymap(display_, held.data());
    for (int keycode = 0; keycode < keycode_limit; ++keycode) {
        const Key key = key_from_x11(keycode);
        if (key != Key::Unknown &&
            (held[static_cast<size_t>(keycode / 8)] & (1 << (keycode % 8))) == 0) {
            sink.push(KeyUp{key});
        }
    }
}

} // namespace tenon
