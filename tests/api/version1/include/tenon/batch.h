/* Static batches: sprites, shapes and text that are recorded once and stay on the GPU. */
#ifndef TENON_BATCH_H
#define TENON_BATCH_H

#include <tenon/canvas.h>

typedef struct tenon_batch_calls {
    uint32_t size;
    uint32_t reserved;

    /* What is drawn between these two goes into the batch, and starts from the pen's defaults.
       Recording a name again replaces the batch, and keeps its handle. */
    void (*begin)(tenon_instance* self);
    tenon_status (*end)(tenon_instance* self, tenon_chars name, tenon_batch* batch);

    /* Draws what can be seen of it, with the pen's transform, clip and z. The pen's blend mode
       goes for all that was recorded with TENON_BLEND_ALPHA. */
    void (*draw)(tenon_instance* self, tenon_batch batch, tenon_vec2 position);
} tenon_batch_calls;

static inline void tenon_begin_batch(tenon_canvas* canvas) {
    canvas->batches->begin(canvas->instance);
}

static inline tenon_status tenon_end_batch(tenon_canvas* canvas, const char* name,
                                           tenon_batch* batch) {
    return canvas->batches->end(canvas->instance, tenon_chars_of(name), batch);
}

static inline void tenon_draw_batch(tenon_canvas* canvas, tenon_batch batch, float x, float y) {
    const tenon_vec2 position = {x, y};
    canvas->batches->draw(canvas->instance, batch, position);
}

static inline void tenon_free_batch(tenon_canvas* canvas, tenon_batch batch) {
    canvas->calls->free(canvas->instance, TENON_FIELD_BATCH, batch.id);
}

#endif
