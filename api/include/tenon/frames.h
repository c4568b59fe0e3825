/* A source of frames: the side of the canvas that the host uses. */
#ifndef TENON_FRAMES_H
#define TENON_FRAMES_H

#include <tenon/canvas.h>

#define TENON_FRAMES_ID "tenon.frames/1"

/* [game thread] */
typedef struct tenon_frames {
    uint32_t size;
    uint32_t reserved;

    /* What the game draws on. It lives as long as the instance. */
    tenon_canvas* (*canvas)(tenon_instance* self);

    /* The game draws between these two. The packet owns all that it points to, and may be read
       on any thread until it is recycled. */
    tenon_status (*begin)(tenon_instance* self, float width, float height);
    tenon_status (*finish)(tenon_instance* self, const tenon_packet** packet);
    void (*recycle)(tenon_instance* self, const tenon_packet* packet);

    /* Makes the next packet carry every resource, for a renderer that has none. */
    void (*resend)(tenon_instance* self);
} tenon_frames;

#endif
