/* What the library exports, and the start and end of an instance. */
#include "xlib.h"

#include <stdio.h>

static tenon_status create(tenon_instance* self, const tenon_host* host) {
    struct xlib* x = self;
    x->host = host;
    x->display = XOpenDisplay(NULL);
    if (!x->display) {
        char message[200];
        snprintf(message, sizeof message,
                 "cannot open the display \"%s\". Set DISPLAY, or use --window headless",
                 XDisplayName(NULL));
        return host->failure(host, TENON_FAILED, message);
    }
    return tenon_ok();
}

/* This also follows an `open` that failed half way. */
static void destroy(tenon_instance* self) {
    const struct xlib* x = self;
    if (x->context) {
        glXMakeCurrent(x->display, None, NULL);
        glXDestroyContext(x->display, x->context);
    }
    if (x->input_context) {
        XDestroyIC(x->input_context);
    }
    if (x->input_method) {
        XCloseIM(x->input_method);
    }
    XCloseDisplay(x->display); /* The server frees the window and all else. */
}

static const tenon_interface interfaces[] = {
    {TENON_WINDOW_ID, &xlib_window},
    {TENON_GL_CONTEXT_ID, &xlib_gl_context},
    {TENON_INPUT_ID, &xlib_input},
};

TENON_C_PLUGIN(interfaces, .instance_size = sizeof(struct xlib), .create = create,
               .destroy = destroy);
