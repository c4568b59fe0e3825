/* The mouse: its buttons, its wheel, its motion, and hiding or capturing its cursor. */
#include "xlib.h"

static void warp(struct xlib* x, XPoint to) {
    x->warp_serial = NextRequest(x->display);
    x->warp_target = to;
    XWarpPointer(x->display, None, x->window, 0, 0, 0, 0, to.x, to.y);
}

tenon_status xlib_set_cursor(tenon_instance* self, tenon_cursor cursor) {
    struct xlib* x = self;
    if (!x->blank_cursor) {
        XColor black = {0};
        const Pixmap clear = XCreateBitmapFromData(x->display, x->window, "", 1, 1);
        x->blank_cursor = XCreatePixmapCursor(x->display, clear, clear, &black, &black, 0, 0);
    }
    XDefineCursor(x->display, x->window, cursor == TENON_CURSOR_VISIBLE ? None : x->blank_cursor);
    x->cursor = cursor;
    xlib_hold_pointer(x);
    return tenon_ok();
}

/* Capture lasts only while the window has focus. A grab may be refused, so each poll tries again.
 */
void xlib_hold_pointer(struct xlib* x) {
    const bool wanted = x->cursor == TENON_CURSOR_CAPTURED && x->focused;
    if (wanted && !x->captured) {
        x->home = x->pointer;
        x->captured = XGrabPointer(x->display, x->window, True, 0, GrabModeAsync, GrabModeAsync,
                                   x->window, None, CurrentTime) == GrabSuccess;
    } else if (x->captured && !wanted) {
        x->captured = false;
        XUngrabPointer(x->display, CurrentTime);
        warp(x, x->home);
    }
    /* It goes back to the centre, to have room on every side. */
    const bool strayed = x->pointer.x != x->centre.x || x->pointer.y != x->centre.y;
    if (x->captured && strayed && !x->warp_serial) {
        warp(x, x->centre);
    }
}

void xlib_push_motion(struct xlib* x, unsigned long serial, int left, int top,
                      const tenon_event_sink* sink) {
    /* An event says which request it follows, so a warp is never taken for the player's move. */
    if (x->warp_serial && serial >= x->warp_serial) {
        x->pointer = x->warp_target;
        x->warp_serial = 0;
    } else if (x->warp_serial && !x->captured) {
        return; /* It is from a capture that has ended. */
    }
    const tenon_mouse_move_event move = {.x = (float)left,
                                         .y = (float)top,
                                         .dx = (float)(left - x->pointer.x),
                                         .dy = (float)(top - x->pointer.y),
                                         .captured = x->captured};
    x->pointer = (XPoint){(short)left, (short)top};
    tenon_push_event(sink, TENON_EVENT_MOUSE_MOVE, &move, sizeof move);
}

void xlib_push_button(struct xlib* x, const XButtonEvent* event, const tenon_event_sink* sink) {
    /* X11 tells each notch of the wheel as a click of one of the buttons 4 to 7. */
    static const tenon_wheel_event notches[] = {{0, 1}, {0, -1}, {-1, 0}, {1, 0}};
    static const tenon_mouse_button buttons[] = {[1] = TENON_MOUSE_LEFT,
                                                 [2] = TENON_MOUSE_MIDDLE,
                                                 [3] = TENON_MOUSE_RIGHT,
                                                 [8] = TENON_MOUSE_BACK,
                                                 [9] = TENON_MOUSE_FORWARD};

    const bool down = event->type == ButtonPress;
    if (event->button >= 4 && event->button <= 7) {
        if (down) {
            tenon_push_event(sink, TENON_EVENT_WHEEL, &notches[event->button - 4], sizeof *notches);
        }
    } else if (event->button <= 9) {
        const tenon_mouse_button_event click = {.button = buttons[event->button],
                                                .captured = x->captured,
                                                .x = (float)event->x,
                                                .y = (float)event->y};
        tenon_push_event(sink, down ? TENON_EVENT_MOUSE_DOWN : TENON_EVENT_MOUSE_UP, &click,
                         sizeof click);
    }
}
