/* A window backend on plain Xlib and GLX: its state, and what its files offer each other. */
#ifndef XLIB_H
#define XLIB_H

#include <tenon/gl_context.h>
#include <tenon/input.h>
#include <tenon/window.h>

#include <GL/glx.h>

#include <X11/Xlib.h>

/* An instance. The host allocates it, zeroed, and passes it to every function as `self`. */
struct xlib {
    const tenon_host* host;
    Display* display;
    Window window;
    Atom delete_window;

    GLXFBConfig format;
    GLXContext context; /* Null if the renderer draws nothing. */

    XIM input_method;
    XIC input_context;
    int xkb_event;    /* The type of the keyboard extension's events. */
    bool layout_told; /* The host knows what each key means. */

    Cursor blank_cursor;
    tenon_cursor cursor; /* What the game has asked for. */
    bool focused, captured;
    XPoint pointer; /* Where it was last seen. */
    XPoint home;    /* Where it was when it was captured. */
    XPoint centre;  /* Of the window. */
    XPoint warp_target;
    unsigned long warp_serial; /* Of the request for a warp that is under way, or 0. */
};

extern const tenon_window xlib_window;
extern const tenon_gl_context xlib_gl_context;
extern const tenon_input xlib_input;

/* window.c */
tenon_window_size xlib_size(int width, int height);

/* context.c */
XVisualInfo* xlib_choose_visual(struct xlib* x);
tenon_status xlib_make_context(struct xlib* x);
tenon_status xlib_present(tenon_instance* self);
tenon_status xlib_set_vsync(tenon_instance* self, bool on);

/* keyboard.c */
tenon_status xlib_open_keyboard(struct xlib* x);
void xlib_push_key(struct xlib* x, XKeyEvent* event, const tenon_event_sink* sink);
void xlib_release_lost_keys(const XKeymapEvent* held, const tenon_event_sink* sink);
void xlib_push_layout(struct xlib* x, const tenon_event_sink* sink);

/* pointer.c */
tenon_status xlib_set_cursor(tenon_instance* self, tenon_cursor cursor);
void xlib_push_button(struct xlib* x, const XButtonEvent* event, const tenon_event_sink* sink);
void xlib_push_motion(struct xlib* x, unsigned long serial, int left, int top,
                      const tenon_event_sink* sink);
void xlib_hold_pointer(struct xlib* x);

#endif
