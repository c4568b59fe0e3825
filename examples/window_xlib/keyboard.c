/* Keys by their place, the text that they type, and what they mean in the player's layout. */
#include "xlib.h"

#include <X11/XKBlib.h>
#include <X11/keysym.h>

static tenon_key key_at(unsigned keycode) {
    return tenon_key_from_evdev(keycode - 8);
}

tenon_status xlib_open_keyboard(struct xlib* x) {
    /* With no modifiers set this is Xlib's own input method, which composes dead keys. */
    x->input_method = XOpenIM(x->display, NULL, NULL, NULL);
    if (x->input_method) {
        x->input_context =
            XCreateIC(x->input_method, XNInputStyle, XIMPreeditNothing | XIMStatusNothing,
                      XNClientWindow, x->window, NULL);
    }
    if (!x->input_context) {
        return tenon_fail("Xlib has no input method for this locale. Set LANG=C.UTF-8");
    }
    /* A held key repeats its press with no release between, and a change of layout is an event. */
    XkbSetDetectableAutoRepeat(x->display, True, NULL);
    XkbQueryExtension(x->display, NULL, &x->xkb_event, NULL, NULL, NULL);
    XkbSelectEvents(x->display, XkbUseCoreKbd, XkbNewKeyboardNotifyMask, XkbNewKeyboardNotifyMask);
    XkbSelectEventDetails(x->display, XkbUseCoreKbd, XkbStateNotify, XkbGroupStateMask,
                          XkbGroupStateMask);
    return tenon_ok();
}

void xlib_push_key(struct xlib* x, XKeyEvent* event, const tenon_event_sink* sink) {
    const bool down = event->type == KeyPress;
    const tenon_key_event key = {.key = key_at(event->keycode)};
    tenon_push_event(sink, down ? TENON_EVENT_KEY_DOWN : TENON_EVENT_KEY_UP, &key, sizeof key);

    /* The input method swallows a dead key, and later sends its text as a press of no known key. */
    if (XFilterEvent((XEvent*)event, None) || !down) {
        return;
    }
    wchar_t typed[16];
    Status found = XLookupNone;
    const int count = XwcLookupString(x->input_context, event, typed, 16, NULL, &found);
    for (int i = 0; i < count && found != XBufferOverflow; ++i) {
        const tenon_text_event text = {(uint32_t)typed[i]};
        tenon_push_event(sink, TENON_EVENT_TEXT, &text, sizeof text);
    }
}

/* X11 lists the held keys when the keyboard comes back. Any other may have gone up unseen. */
void xlib_release_lost_keys(const XKeymapEvent* held, const tenon_event_sink* sink) {
    for (unsigned keycode = 8; keycode < 256; ++keycode) {
        if (!((unsigned char)held->key_vector[keycode / 8] & 1U << keycode % 8)) {
            const tenon_key_event released = {.key = key_at(keycode)};
            tenon_push_event(sink, TENON_EVENT_KEY_UP, &released, sizeof released);
        }
    }
}

static tenon_mods modifier_of(KeySym symbol) {
    switch (symbol) {
    case XK_Shift_L:
    case XK_Shift_R: return TENON_MOD_SHIFT;
    case XK_Control_L:
    case XK_Control_R: return TENON_MOD_CONTROL;
    case XK_Alt_L:
    case XK_Alt_R: return TENON_MOD_ALT;
    case XK_Super_L:
    case XK_Super_R: return TENON_MOD_META;
    default: return 0;
    }
}

/* Asks what a press of each key would type. */
void xlib_push_layout(struct xlib* x, const tenon_event_sink* sink) {
    XkbStateRec state;
    XkbGetState(x->display, XkbUseCoreKbd, &state);
    XKeyEvent press = {
        .type = KeyPress, .display = x->display, .state = (unsigned)state.group << 13U};
    for (press.keycode = 8; press.keycode < 256; ++press.keycode) {
        if (key_at(press.keycode) != TENON_KEY_UNKNOWN) {
            wchar_t typed = 0;
            KeySym symbol = NoSymbol;
            XwcLookupString(x->input_context, &press, &typed, 1, &symbol, NULL);
            const tenon_key_meaning_event meaning = {.key = key_at(press.keycode),
                                                     .mods = modifier_of(symbol),
                                                     .code_point = (uint32_t)typed};
            tenon_push_event(sink, TENON_EVENT_KEY_MEANING, &meaning, sizeof meaning);
        }
    }
    x->layout_told = true;
}
