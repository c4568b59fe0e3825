/* The input interface: each of X11's events becomes Tenon's. The host decides what they mean. */
#include "xlib.h"

static void translate(struct xlib* x, XEvent* event, const tenon_event_sink* sink) {
    switch (event->type) {
    case KeyPress:
    case KeyRelease: xlib_push_key(x, &event->xkey, sink); break;
    case ButtonPress:
    case ButtonRelease: xlib_push_button(x, &event->xbutton, sink); break;
    case MotionNotify:
        xlib_push_motion(x, event->xany.serial, event->xmotion.x, event->xmotion.y, sink);
        break;
    case EnterNotify:
        tenon_push_event(sink, TENON_EVENT_MOUSE_ENTER, NULL, 0);
        xlib_push_motion(x, event->xany.serial, event->xcrossing.x, event->xcrossing.y, sink);
        break;
    case LeaveNotify:
        /* A window manager grabs each click for a moment, while the pointer stays inside. */
        if (event->xcrossing.mode != NotifyGrab) {
            tenon_push_event(sink, TENON_EVENT_MOUSE_LEAVE, NULL, 0);
        }
        break;
    case FocusIn:
    case FocusOut:
        /* It grabs the keyboard too, for an Alt+Tab that may end where it began. */
        if (event->xfocus.mode != NotifyGrab && event->xfocus.mode != NotifyUngrab) {
            x->focused = event->type == FocusIn;
            tenon_push_event(sink, x->focused ? TENON_EVENT_FOCUS_GAINED : TENON_EVENT_FOCUS_LOST,
                             NULL, 0);
        }
        break;
    case KeymapNotify: xlib_release_lost_keys(&event->xkeymap, sink); break;
    case UnmapNotify: tenon_push_event(sink, TENON_EVENT_MINIMIZED, NULL, 0); break;
    case MapNotify: tenon_push_event(sink, TENON_EVENT_RESTORED, NULL, 0); break;
    case ConfigureNotify: {
        const tenon_window_size size = xlib_size(event->xconfigure.width, event->xconfigure.height);
        x->centre = (XPoint){(short)(size.width / 2), (short)(size.height / 2)};
        tenon_push_event(sink, TENON_EVENT_RESIZED, &size, sizeof size);
        break;
    }
    case ClientMessage:
        if ((Atom)event->xclient.data.l[0] == x->delete_window) {
            tenon_push_event(sink, TENON_EVENT_CLOSE_REQUESTED, NULL, 0);
        }
        break;
    default:
        if (event->type == x->xkb_event) {
            xlib_push_layout(x, sink);
        }
    }
}

static tenon_status poll_events(tenon_instance* self, const tenon_event_sink* sink) {
    struct xlib* x = self;
    if (!x->layout_told) {
        xlib_push_layout(x, sink);
    }
    while (XPending(x->display)) {
        XEvent event;
        XNextEvent(x->display, &event);
        translate(x, &event, sink);
    }
    xlib_hold_pointer(x);
    return tenon_ok();
}

const tenon_input xlib_input = {
    .size = sizeof(tenon_input),
    .capabilities = TENON_INPUT_KEYBOARD | TENON_INPUT_MOUSE | TENON_INPUT_MINIMIZE,
    .poll = poll_events,
};
