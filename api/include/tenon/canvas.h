/* What a game draws on. <tenon/sprite.h> has the drawing calls. */
#ifndef TENON_CANVAS_H
#define TENON_CANVAS_H

#include <tenon/packet.h>
#include <tenon/plugin.h>

/* A handle that is valid for the rest of the run. The zero handle draws nothing. */
typedef struct tenon_image {
    uint32_t id;
} tenon_image;

/* A name is a path from the game's assets folder, or an absolute one. [game thread] */
typedef struct tenon_canvas_calls {
    uint32_t size;
    uint32_t reserved;

    /* Reads a PNG file, unless that name has been loaded. */
    tenon_status (*load_image)(tenon_instance* self, const char* name, size_t length,
                               tenon_image* image);

    /* The same for drawing by name: a failure gives the zero handle, and fails the frame. */
    tenon_image (*named_image)(tenon_instance* self, const char* name, size_t length);

    /* An image's size, at (0, 0). */
    tenon_rect (*image_bounds)(tenon_instance* self, tenon_image image);

    /* Covers all that this frame has drawn. A frame starts black. */
    void (*clear)(tenon_instance* self, tenon_color color);

    /* For the sprite writer. Makes room for a record of `format`, or for a general one. */
    void (*refill)(tenon_instance* self, uint32_t format);
} tenon_canvas_calls;

/* Images can be loaded in any callback. Drawing outside `draw` is an error. */
typedef struct tenon_canvas {
    const tenon_canvas_calls* calls;
    tenon_instance* instance;

    /* The sprite writer's room in the packet. At most one format has any. */
    tenon_compact_sprite *compact, *compact_end;
    tenon_general_sprite *general, *general_end;
} tenon_canvas;

#endif
