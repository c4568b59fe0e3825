/* What a game draws on. <tenon/draw.h> brings every drawing call.

   All calls belong to the game thread, and copy what they are given. Resources can be made in any
   callback. The window can be drawn on only in `draw`, and a target or a batch in any callback.
   A call that returns no status fails the frame instead. */
#ifndef TENON_CANVAS_H
#define TENON_CANVAS_H

#include <tenon/fields.h>
#include <tenon/packet.h>
#include <tenon/plugin.h>

/* Handles are valid until they are freed, also across a reload or a lost device. A zero handle
   draws nothing, except that the zero font is the default one. An image's low half is its region.
 */
typedef struct tenon_image {
    uint32_t id;
} tenon_image;

typedef struct tenon_font {
    uint32_t id;
} tenon_font;

typedef struct tenon_mesh {
    uint32_t id;
} tenon_mesh;

typedef struct tenon_batch {
    uint32_t id;
} tenon_batch;

/* Every resource has a name: a path from the game's assets folder, an absolute one, or whatever
   the game called a thing that it made. `kind` is TENON_FIELD_IMAGE, _FONT, _MESH or _BATCH. */
typedef struct tenon_canvas_calls {
    uint32_t size;
    uint32_t reserved;

    /* Gives the handle that has this name, and reads the file if there is none. */
    tenon_status (*load)(tenon_instance* self, uint32_t kind, tenon_chars name, uint32_t* id);

    /* Ends a handle, and frees its name. What has been drawn with it still shows. A handle that
       has ended is ignored. */
    void (*free)(tenon_instance* self, uint32_t kind, uint32_t id);

    /* Replaces all of the window or target. The window starts each frame black. */
    void (*clear)(tenon_instance* self, tenon_color color);

    /* For the writer. Makes room for a record of `format`, or for a general one. */
    void (*refill)(tenon_instance* self, uint32_t format);
} tenon_canvas_calls;

typedef struct tenon_canvas {
    uint32_t size;
    uint32_t has_shapes; /* For the writer: set on putting a shape in the general room. */
    tenon_instance* instance;
    const tenon_canvas_calls* calls;
    const struct tenon_image_calls* images;  /* <tenon/image.h> */
    const struct tenon_pen_calls* pen;       /* <tenon/pen.h> */
    const struct tenon_shape_calls* shapes;  /* <tenon/shape.h> */
    const struct tenon_text_calls* text;     /* <tenon/text.h> */
    const struct tenon_batch_calls* batches; /* <tenon/batch.h> */
    const struct tenon_mesh_calls* meshes;   /* <tenon/mesh.h> */
    const struct tenon_post_calls* post;     /* <tenon/post.h> */
    const struct tenon_profiler* profiler;   /* <tenon/profile.h> */

    /* The writer's room in the packet. At most one format has any. */
    tenon_compact_sprite *compact, *compact_end;
    tenon_general_sprite *general, *general_end;
} tenon_canvas;

#endif
