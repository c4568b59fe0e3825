/* The OpenGL context, through GLX. */
#include "xlib.h"

#include <string.h>

static tenon_gl_function find_function(tenon_instance* self, const char* name) {
    (void)self;
    return glXGetProcAddress((const GLubyte*)name);
}

const tenon_gl_context xlib_gl_context = {
    .size = sizeof(tenon_gl_context),
    .find_function = find_function,
};

/* GLX gives an address for any name, so its list of extensions says which are real. */
static tenon_gl_function find_extension(struct xlib* x, const char* extension, const char* name) {
    const char* extensions = glXQueryExtensionsString(x->display, DefaultScreen(x->display));
    return strstr(extensions, extension) ? find_function(x, name) : NULL;
}

XVisualInfo* xlib_choose_visual(struct xlib* x) {
    const int wanted[] = {GLX_DOUBLEBUFFER, True, GLX_RED_SIZE, 8, None};
    int count = 0;
    GLXFBConfig* formats = glXChooseFBConfig(x->display, DefaultScreen(x->display), wanted, &count);
    if (!formats) {
        return NULL;
    }
    x->format = formats[0];
    XFree(formats);
    return glXGetVisualFromFBConfig(x->display, x->format);
}

static int ignore_error(Display* display, XErrorEvent* error) {
    (void)display, (void)error;
    return 0;
}

tenon_status xlib_make_context(struct xlib* x) {
    const PFNGLXCREATECONTEXTATTRIBSARBPROC make =
        (PFNGLXCREATECONTEXTATTRIBSARBPROC)find_extension(x, "GLX_ARB_create_context",
                                                          "glXCreateContextAttribsARB");
    if (make) {
        /* From version 3.2 on, the core profile is the default. */
        const int wanted[] = {GLX_CONTEXT_MAJOR_VERSION_ARB, 3, GLX_CONTEXT_MINOR_VERSION_ARB, 3,
                              None};
        /* Xlib's own handler would end the process, and the host could try no other backend. */
        const XErrorHandler handler = XSetErrorHandler(ignore_error);
        x->context = make(x->display, x->format, NULL, True, wanted);
        XSync(x->display, False);
        XSetErrorHandler(handler);
    }
    if (!x->context || !glXMakeCurrent(x->display, x->window, x->context)) {
        return tenon_fail("the display has no OpenGL 3.3. Update its driver");
    }
    return tenon_ok();
}

tenon_status xlib_present(tenon_instance* self) {
    const struct xlib* x = self;
    if (x->context) {
        glXSwapBuffers(x->display, x->window);
    }
    return tenon_ok();
}

tenon_status xlib_set_vsync(tenon_instance* self, bool on) {
    struct xlib* x = self;
    if (x->context) {
        const PFNGLXSWAPINTERVALEXTPROC set_interval = (PFNGLXSWAPINTERVALEXTPROC)find_extension(
            x, "GLX_EXT_swap_control", "glXSwapIntervalEXT");
        if (set_interval) {
            set_interval(x->display, x->window, on);
        }
    }
    return tenon_ok();
}
