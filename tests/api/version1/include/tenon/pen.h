/* Where and how things are drawn: transform, clip, blend mode, z order and target. Each frame
   starts with the defaults. */
#ifndef TENON_PEN_H
#define TENON_PEN_H

#include <tenon/canvas.h>

#define TENON_MAX_PUSHES 1024U

typedef struct tenon_pen_calls {
    uint32_t size;
    uint32_t reserved;

    /* `pop` undoes all that was set here since its `push`. */
    void (*push)(tenon_instance* self);
    void (*pop)(tenon_instance* self);

    /* Applies to points before the transforms that are in force. */
    void (*transform)(tenon_instance* self, const tenon_transform* transform);

    /* Narrows the clip to the upright box around `area`, as it is transformed now. */
    void (*clip)(tenon_instance* self, tenon_rect area);

    void (*set_blend)(tenon_instance* self, uint32_t blend); /* TENON_BLEND_* */

    /* A higher z covers a lower, whichever is drawn first. It starts at 0, and orders what is drawn
       between two changes of target. */
    void (*set_z)(tenon_instance* self, float z);

    /* Draws over the rest of the frame, after the post chain. */
    void (*overlay)(tenon_instance* self);

    /* Until the next `pop`, draws on a target, in its pixels, with the defaults. */
    void (*draw_on)(tenon_instance* self, tenon_image target);
} tenon_pen_calls;

static inline void tenon_push(tenon_canvas* canvas) {
    canvas->pen->push(canvas->instance);
}

static inline void tenon_pop(tenon_canvas* canvas) {
    canvas->pen->pop(canvas->instance);
}

static inline void tenon_apply(tenon_canvas* canvas, tenon_transform transform) {
    canvas->pen->transform(canvas->instance, &transform);
}

static inline void tenon_translate(tenon_canvas* canvas, float x, float y) {
    const tenon_transform transform = {{1, 0}, {0, 1}, {x, y}};
    tenon_apply(canvas, transform);
}

static inline void tenon_scale(tenon_canvas* canvas, float x, float y) {
    const tenon_transform transform = {{x, 0}, {0, y}, {0, 0}};
    tenon_apply(canvas, transform);
}

/* Clockwise. */
static inline void tenon_rotate(tenon_canvas* canvas, float radians) {
    const float cosine = __builtin_cosf(radians);
    const float sine = __builtin_sinf(radians);
    const tenon_transform transform = {{cosine, sine}, {-sine, cosine}, {0, 0}};
    tenon_apply(canvas, transform);
}

static inline void tenon_clip(tenon_canvas* canvas, tenon_rect area) {
    canvas->pen->clip(canvas->instance, area);
}

static inline void tenon_set_blend(tenon_canvas* canvas, uint32_t blend) {
    canvas->pen->set_blend(canvas->instance, blend);
}

static inline void tenon_set_z(tenon_canvas* canvas, float z) {
    canvas->pen->set_z(canvas->instance, z);
}

static inline void tenon_overlay(tenon_canvas* canvas) {
    canvas->pen->overlay(canvas->instance);
}

static inline void tenon_draw_on(tenon_canvas* canvas, tenon_image target) {
    canvas->pen->draw_on(canvas->instance, target);
}

static inline void tenon_clear(tenon_canvas* canvas, tenon_color color) {
    canvas->calls->clear(canvas->instance, color);
}

#endif
