/* The seeded sprites that Tenon and each peer draw. It reads BENCH_SCENE and BENCH_COUNT. */
#ifndef BENCH_SCENE_H
#define BENCH_SCENE_H

#include "common/stage.h"

#ifdef __cplusplus
extern "C" {
#endif

/* LOVE's peer reads the declarations from here... */
enum { BENCH_ATLAS_COLUMNS = 8, BENCH_ATLAS_IMAGES = 64, BENCH_MAX_IMAGES = 2000 };

typedef struct bench_sprite {
    float x, y; /* The top left corner, or in a rotated scene the centre. */
    float dx, dy;
    float angle, spin;
    uint8_t r, g, b, a;
    uint32_t image;
} bench_sprite;

typedef struct bench_scene {
    bench_sprite* sprites;
    int32_t count;
    int32_t side; /* Of each sprite's image. */
    bool rotated;

    const bench_image* images;
    int32_t image_count;
    bench_image atlas;    /* The first images in rows, `side + 2` apart, from (1, 1). */
    bench_image backdrop; /* Opaque and window-sized. Its `file` is null if the scene has none. */
} bench_scene;

bench_scene* bench_open(void);

/* Times the last frame, and moves the sprites for the next. False once enough are timed. */
bool bench_next_frame(void);
/* ...to here. */

#ifdef __cplusplus
}
#endif
#endif
