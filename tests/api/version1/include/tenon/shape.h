/* Shapes with smooth edges. They share draw calls with sprites and text. */
#ifndef TENON_SHAPE_H
#define TENON_SHAPE_H

#include <tenon/sprite.h>

#define TENON_MAX_POLYGON_POINTS 16384U

typedef struct tenon_shape_calls {
    uint32_t size;
    uint32_t reserved;

    /* Fills a polygon that may be concave, and does not cross itself. */
    void (*polygon)(tenon_instance* self, const tenon_vec2* points, size_t count,
                    tenon_color color);

    /* A line through the points, with mitred corners. A closed one returns to the first. */
    void (*polyline)(tenon_instance* self, const tenon_vec2* points, size_t count,
                     tenon_color color, float width, bool closed);
} tenon_shape_calls;

/* Zeros give a filled, upright rectangle. */
typedef struct tenon_rect_style {
    float radius;   /* Of the corners. */
    float outline;  /* Draws only this far inwards from the edge. */
    float rotation; /* Clockwise about the centre, in radians. */
} tenon_rect_style;

/* Writes a tenon_box_record or a tenon_path_record. */
__attribute__((always_inline)) static inline void tenon_put_shape(tenon_canvas* canvas,
                                                                  const void* record) {
    if (__builtin_expect(canvas->general == canvas->general_end, 0)) {
        canvas->calls->refill(canvas->instance, TENON_FORMAT_GENERAL_SPRITE);
    }
    canvas->has_shapes = 1;
    __builtin_memcpy(canvas->general++, record, sizeof(tenon_general_sprite));
}

static inline void tenon_draw_rect(tenon_canvas* canvas, tenon_rect area, tenon_color color,
                                   tenon_rect_style style) {
    const tenon_box_record box = {area.x + area.width / 2,
                                  area.y + area.height / 2,
                                  tenon_tint(color),
                                  tenon_pose(TENON_SHAPE_BOX, style.rotation),
                                  area.width / 2,
                                  area.height / 2,
                                  style.radius,
                                  style.outline,
                                  {0, 0, 0, 0}};
    tenon_put_shape(canvas, &box);
}

/* An `outline` of 0 fills it. */
static inline void tenon_draw_circle(tenon_canvas* canvas, tenon_vec2 centre, float radius,
                                     tenon_color color, float outline) {
    const float reach = radius > 0 ? radius : 0;
    const tenon_box_record box = {centre.x, centre.y, tenon_tint(color), TENON_SHAPE_BOX, reach,
                                  reach,    reach,    outline,           {0, 0, 0, 0}};
    tenon_put_shape(canvas, &box);
}

static inline void tenon_draw_line(tenon_canvas* canvas, tenon_vec2 from, tenon_vec2 to,
                                   tenon_color color, float width, bool round_ends) {
    const uint32_t kind = round_ends ? TENON_SHAPE_ROUND_STROKE : TENON_SHAPE_STROKE;
    const tenon_path_record stroke = {from,   tenon_tint(color),        kind, to,
                                      {0, 0}, {{0, 0}, {0, 0}, {0, 0}}, width};
    tenon_put_shape(canvas, &stroke);
}

static inline void tenon_draw_polygon(tenon_canvas* canvas, const tenon_vec2* points, size_t count,
                                      tenon_color color) {
    canvas->shapes->polygon(canvas->instance, points, count, color);
}

static inline void tenon_draw_polyline(tenon_canvas* canvas, const tenon_vec2* points, size_t count,
                                       tenon_color color, float width, bool closed) {
    canvas->shapes->polyline(canvas->instance, points, count, color, width, closed);
}

#endif
