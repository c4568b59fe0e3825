/* A renderer draws packets. What it holds is only a cache: the canvas can send it all again. */
#ifndef TENON_RENDERER_H
#define TENON_RENDERER_H

#include <tenon/packet.h>
#include <tenon/plugin.h>

#define TENON_RENDERER_ID "tenon.renderer/1"

enum { TENON_RENDERER_CAPTURE = 1 /* It can return a frame's pixels. */ };

/* Where one frame goes. */
typedef struct tenon_output {
    uint32_t size;
    uint32_t draw_calls;   /* Set by the renderer. */
    int32_t width, height; /* Of the window, in pixels. */

    /* If not null, receives the frame at the size below, whatever the window's: rows from the top,
       of red, green, blue and a byte that means nothing. */
    uint8_t* capture;
    int32_t capture_width, capture_height;
} tenon_output;

typedef struct tenon_renderer {
    uint32_t size;
    uint32_t capabilities; /* TENON_RENDERER_* flags */

    /* The interface that it needs from the "window" kind, or null. The window is open by the time
       the renderer is created. */
    const char* graphics;

    /* Draws a packet, which is valid only during the call. The host then presents the window. After
       a lost device, returns TENON_RESTART. [main thread] */
    tenon_status (*render)(tenon_instance* self, const tenon_packet* packet, tenon_output* output);
} tenon_renderer;

#endif
