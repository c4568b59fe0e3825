/* The window interface: opening, measuring, and the game's requests. */
#include "xlib.h"

#include <string.h>

#include <X11/Xatom.h>
#include <X11/Xutil.h>

static Atom atom(const struct xlib* x, const char* name) {
    return XInternAtom(x->display, name, False);
}

static tenon_status set_title(tenon_instance* self, const char* title) {
    const struct xlib* x = self;
    Xutf8SetWMProperties(x->display, x->window, title, title, NULL, 0, NULL, NULL, NULL);
    XChangeProperty(x->display, x->window, atom(x, "_NET_WM_NAME"), atom(x, "UTF8_STRING"), 8,
                    PropModeReplace, (const unsigned char*)title, (int)strlen(title));
    return tenon_ok();
}

static tenon_status open_window(tenon_instance* self, const tenon_window_config* config) {
    struct xlib* x = self;
    const Window root = DefaultRootWindow(x->display);

    /* On X11 a window's pixel format is fixed when it is made, so OpenGL must choose first. */
    Visual* visual = DefaultVisual(x->display, DefaultScreen(x->display));
    int depth = CopyFromParent;
    if (config->graphics) {
        XVisualInfo* chosen = xlib_choose_visual(x);
        if (!chosen) {
            return tenon_fail("the display has no double-buffered OpenGL. Install its driver");
        }
        visual = chosen->visual;
        depth = chosen->depth;
        XFree(chosen);
    }

    XSetWindowAttributes attributes = {
        .colormap = XCreateColormap(x->display, root, visual, AllocNone),
        .event_mask = KeyPressMask | KeyReleaseMask | ButtonPressMask | ButtonReleaseMask |
                      PointerMotionMask | EnterWindowMask | LeaveWindowMask | FocusChangeMask |
                      KeymapStateMask | StructureNotifyMask};
    x->window = XCreateWindow(x->display, root, 0, 0, (unsigned)config->width,
                              (unsigned)config->height, 0, depth, InputOutput, visual,
                              CWColormap | CWBorderPixel | CWEventMask, &attributes);
    x->centre = (XPoint){(short)(config->width / 2), (short)(config->height / 2)};
    x->delete_window = atom(x, "WM_DELETE_WINDOW");
    XSetWMProtocols(x->display, x->window, &x->delete_window, 1);
    set_title(x, config->title);
    if (config->fullscreen) {
        const Atom state = atom(x, "_NET_WM_STATE_FULLSCREEN");
        XChangeProperty(x->display, x->window, atom(x, "_NET_WM_STATE"), XA_ATOM, 32,
                        PropModeReplace, (const unsigned char*)&state, 1);
    }
    XMapWindow(x->display, x->window);

    const tenon_status keyboard = xlib_open_keyboard(x);
    return keyboard.code == TENON_OK && config->graphics ? xlib_make_context(x) : keyboard;
}

/* X11 counts everything in pixels. */
tenon_window_size xlib_size(int width, int height) {
    return (tenon_window_size){width, height, width, height, .scale = 1};
}

static tenon_status measure(tenon_instance* self, tenon_window_size* size, float* refresh_rate) {
    const struct xlib* x = self;
    XWindowAttributes attributes;
    XGetWindowAttributes(x->display, x->window, &attributes);
    *size = xlib_size(attributes.width, attributes.height);
    *refresh_rate = 0; /* Unknown: it would take XRandR. */
    return tenon_ok();
}

static tenon_status set_size(tenon_instance* self, int32_t width, int32_t height) {
    const struct xlib* x = self;
    XResizeWindow(x->display, x->window, (unsigned)width, (unsigned)height);
    return tenon_ok();
}

static tenon_status set_fullscreen(tenon_instance* self, bool on) {
    const struct xlib* x = self;
    XEvent request = {.xclient = {.type = ClientMessage,
                                  .window = x->window,
                                  .message_type = atom(x, "_NET_WM_STATE"),
                                  .format = 32,
                                  .data.l = {on, (long)atom(x, "_NET_WM_STATE_FULLSCREEN")}}};
    XSendEvent(x->display, DefaultRootWindow(x->display), False,
               SubstructureRedirectMask | SubstructureNotifyMask, &request);
    return tenon_ok();
}

/* There is no clipboard, so its flag and its two entries are left out. */
const tenon_window xlib_window = {
    .size = sizeof(tenon_window),
    .capabilities = TENON_WINDOW_VISIBLE | TENON_WINDOW_CURSOR,
    .open = open_window,
    .measure = measure,
    .present = xlib_present,
    .set_title = set_title,
    .set_size = set_size,
    .set_vsync = xlib_set_vsync,
    .set_fullscreen = set_fullscreen,
    .set_cursor = xlib_set_cursor,
};
