/* A source of frames: the side of the canvas that the host uses. */
#ifndef TENON_FRAMES_H
#define TENON_FRAMES_H

#include <tenon/canvas.h>

#define TENON_FRAMES_ID "tenon.frames/1"

enum {
    TENON_NOTICE_STATS = 0, /* A few lines at the top left. */
    TENON_NOTICE_ERROR = 1  /* A panel of wrapped lines along the bottom. */
};

/* [game thread] */
typedef struct tenon_frames {
    uint32_t size;
    uint32_t reserved;

    /* What the game draws on. It lives as long as the instance. */
    tenon_canvas* (*canvas)(tenon_instance* self);

    /* The game draws between these two. The packet owns all that it points to, and may be read
       on any thread until it is recycled. To begin again abandons what was drawn since `begin`,
       and keeps every change to a resource. */
    tenon_status (*begin)(tenon_instance* self, float width, float height);
    tenon_status (*finish)(tenon_instance* self, const tenon_packet** packet);
    void (*recycle)(tenon_instance* self, const tenon_packet* packet);

    /* Makes the next packet carry every resource, for a renderer that has none. Targets that were
       drawn on since they were saved start clear, and TENON_TARGETS_LOST is posted. */
    void (*resend)(tenon_instance* self);

    /* Makes the next packet read the targets back. They are saved once it is recycled. */
    void (*save_targets)(tenon_instance* self);

    /* The pixels of the window, or of the capture, that later frames go to, so that their text is
       made as fine as those. Until this is called, a unit of a frame is a pixel. */
    void (*set_output_size)(tenon_instance* self, int32_t width, int32_t height);

    /* Shows `text` over every later frame, after the post chain, until it is set empty or null.
       `place` is a TENON_NOTICE_*. */
    void (*set_notice)(tenon_instance* self, uint32_t place, const char* text);

    /* Between a handle of a TENON_FIELD_* kind and its name, which lives as long as the handle.
       `find` reads a file if it must. They give null and 0 for what there is not. */
    const char* (*name_of)(tenon_instance* self, uint32_t kind, uint32_t id);
    uint32_t (*find)(tenon_instance* self, uint32_t kind, const char* name);

    /* For a screenshot: makes the next packet's pixels owe nothing to which frames were drawn
       before it, render targets aside. */
    void (*repack)(tenon_instance* self);
} tenon_frames;

#endif
