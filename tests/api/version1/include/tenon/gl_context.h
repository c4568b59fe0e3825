/* An OpenGL context, which a window offers and a renderer asks for. */
#ifndef TENON_GL_CONTEXT_H
#define TENON_GL_CONTEXT_H

#include <tenon/plugin.h>

#define TENON_GL_CONTEXT_ID "tenon.gl_context/1"

typedef void (*tenon_gl_function)(void);

/* A window that is opened with this id as its `graphics` makes an OpenGL 3.3 core context, double
   buffered, and keeps it current on the main thread. It needs no alpha, depth or stencil. */
typedef struct tenon_gl_context {
    uint32_t size;
    uint32_t reserved;

    /* Finds any OpenGL function, old ones too. It is valid as long as the window. [main thread] */
    tenon_gl_function (*find_function)(tenon_instance* self, const char* name);
} tenon_gl_context;

#endif
