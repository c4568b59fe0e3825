#include "support/x11_desktop.hpp"

#include "support/advice.hpp"

#include <xkbcommon/xkbcommon.h>

#include <cstdlib>

#include <X11/XKBlib.h>

namespace tenon {
namespace {

constexpr int first_keycode = 8;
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
    for (int keycode = first_keycode; keycode < keycode_limit; ++keycode) {
        if (const Key key = key_from_evdev(keycode - first_keycode); key != Key::Unknown) {
            KeySym symbol = NoSymbol;
            XkbTranslateKeyCode(map.get(), static_cast<KeyCode>(keycode),
                                XkbBuildCoreState(0U, state.group), nullptr, &symbol);
            sink.push(KeyMeaning{key, {modifier_of(symbol)}, character_of(symbol)});
        }
    }
}

} // namespace

X11Desktop::X11Desktop() : display_(XOpenDisplay(nullptr), XCloseDisplay) {
    if (!display_) {
        const std::string name = XDisplayName(nullptr);
        throw no_display(name.empty() ? "DISPLAY is not set" : "nothing answers at " + name);
    }
    constexpr unsigned new_layout = XkbNewKeyboardNotifyMask | XkbMapNotifyMask;
    XkbSelectEvents(display_.get(), XkbUseCoreKbd, new_layout, new_layout);
    XkbSelectEventDetails(display_.get(), XkbUseCoreKbd, XkbStateNotify, XkbGroupStateMask,
                          XkbGroupStateMask);

    constexpr float usual_dpi = 96;
    if (const char* text = XGetDefault(display_.get(), "Xft", "dpi")) {
        const float dpi = std::strtof(text, nullptr);
        scale_ = dpi >= usual_dpi / 4 && dpi <= usual_dpi * 16 ? dpi / usual_dpi : 1;
    }
}

void X11Desktop::watch(unsigned long window) {
    XSelectInput(display_.get(), window, FocusChangeMask);
    XSync(display_.get(), False);
}

void X11Desktop::poll_layout(Sink sink) {
    while (XPending(display_.get()) > 0) {
        XEvent event;
        XNextEvent(display_.get(), &event);
        keys_in_doubt_ |= event.type == FocusIn && event.xfocus.mode == NotifyUngrab;
        layout_changed_ |= event.type != FocusIn && event.type != FocusOut;
    }
    if (std::exchange(layout_changed_, false)) {
        push_meanings(display_.get(), sink);
    }
}

void X11Desktop::release_lost_keys(Sink sink) {
    if (!std::exchange(keys_in_doubt_, false)) {
        return;
    }
    std::array<char, keycode_limit / 8> held{};
    XQueryKeymap(display_.get(), held.data());
    for (int keycode = first_keycode; keycode < keycode_limit; ++keycode) {
        const Key key = key_from_evdev(keycode - first_keycode);
        if (key != Key::Unknown &&
            (held[static_cast<size_t>(keycode / 8)] & (1 << (keycode % 8))) == 0) {
            sink.push(KeyUp{key});
        }
    }
}

bool X11Desktop::has_extension(const char* name) const {
    int unused = 0;
    return XQueryExtension(display_.get(), name, &unused, &unused, &unused) != 0;
}

} // namespace tenon
