/* Drawing sprites. The writer is inline, so a sprite costs a few stores and no call. */
#ifndef TENON_SPRITE_H
#define TENON_SPRITE_H

#include <tenon/image.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Start from `tenon_sprite_at`: zeros here mean no size and no colour. */
typedef struct tenon_sprite {
    float x, y;
    float origin_x,
        origin_y;            /* The point placed at (x, y): 0 is the left or top, 1 the far side. */
    float scale_x, scale_y;  /* About the origin. A negative scale flips. */
    float rotation;          /* Clockwise about the origin, in radians. */
    tenon_color tint;        /* Multiplies the image's colours. */
    tenon_pixel_rect source; /* The part to draw. With no width and no height, all of it. */
} tenon_sprite;

/* A whole image with its top left corner at (x, y), as it is. */
static inline tenon_sprite tenon_sprite_at(float x, float y) {
    const tenon_sprite sprite = {x, y, 0, 0, 1, 1, 0, {255, 255, 255, 255}, {0, 0, 0, 0}};
    return sprite;
}

/* A record's `tint`. Records hold words, since a store of bytes might change anything, and would
   make a caller's loop read all of its variables again. */
static inline uint32_t tenon_tint(tenon_color color) {
    uint32_t word = 0;
    __builtin_memcpy(&word, &color, sizeof word);
    return word;
}

/* A record's `pose`. */
static inline uint32_t tenon_pose(uint32_t region, float radians) {
    /* Adding 1.5 * 2^52 leaves the rounded angle in the low bits, where whole turns fall away. */
    const double sum = (double)radians * (65536 / 6.283185307179586) + 6755399441055744.0;
    uint64_t bits = 0;
    __builtin_memcpy(&bits, &sum, sizeof bits);
    return (uint32_t)bits << 16U | region;
}

/* Draws over everything drawn before. Forced inline, so that the tests of whatever a caller leaves
   constant fold away. */
__attribute__((always_inline)) static inline void
tenon_draw(tenon_canvas* canvas, tenon_image image, tenon_sprite sprite) {
    const bool cornered = sprite.origin_x == 0 && sprite.origin_y == 0;
    const bool centred = sprite.origin_x == 0.5F && sprite.origin_y == 0.5F;
    const bool compact = (cornered || centred) && sprite.scale_x == 1 && sprite.scale_y == 1 &&
                         sprite.source.width == 0 && sprite.source.height == 0 &&
                         (image.id & TENON_COMPACT_CENTRED) == 0;
    const uint32_t tint = tenon_tint(sprite.tint);
    const uint32_t region = image.id & 0xFFFFU;

    /* Every path ends by storing `next`, which lets a caller's loop keep it in a register. */
    tenon_compact_sprite* next = canvas->compact;
    bool general = false;
    if (__builtin_expect(!compact || next == canvas->compact_end, 0)) {
        if (canvas->general == canvas->general_end) {
            canvas->calls->refill(canvas->instance, compact ? TENON_FORMAT_COMPACT_SPRITE
                                                            : TENON_FORMAT_GENERAL_SPRITE);
        }
        next = canvas->compact;
        general = canvas->general != canvas->general_end;
    }
    if (general) {
        tenon_general_sprite* const record = canvas->general++;
        record->x = sprite.x;
        record->y = sprite.y;
        record->tint = tint;
        record->pose = tenon_pose(region, sprite.rotation);
        record->scale_x = sprite.scale_x;
        record->scale_y = sprite.scale_y;
        record->origin_x = sprite.origin_x;
        record->origin_y = sprite.origin_y;
        record->source = sprite.source;
    } else {
        next->x = sprite.x;
        next->y = sprite.y;
        next->tint = tint;
        next->pose = tenon_pose(centred ? region | TENON_COMPACT_CENTRED : region, sprite.rotation);
        ++next;
    }
    canvas->compact = next;
}

/* Draws a file from the game's assets folder, which is loaded the first time. */
static inline void tenon_draw_file(tenon_canvas* canvas, const char* name, tenon_sprite sprite) {
    tenon_draw(canvas, canvas->images->named(canvas->instance, tenon_chars_of(name)), sprite);
}

#ifdef __cplusplus
}
#endif

#endif
