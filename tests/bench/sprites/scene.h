/* The seeded scene that Tenon and each peer draw, and the clock that times them.
   It reads BENCH_SCENE, BENCH_COUNT, BENCH_IMAGES (a folder) and BENCH_PIXELS (a file, if any). */
#ifndef BENCH_SCENE_H
#define BENCH_SCENE_H

#include <stdbool.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* LOVE's peer reads the declarations from here... */
enum { BENCH_WIDTH = 1280, BENCH_HEIGHT = 720, BENCH_ATLAS_COLUMNS = 8, BENCH_MAX_IMAGES = 64 };

typedef struct bench_sprite {
    float x, y; /* The top left corner, or in a rotated scene the centre. */
    float dx, dy;
    float angle, spin;
    uint8_t r, g, b, a;
    uint32_t image;
} bench_sprite;

typedef struct bench_image {
    const char* file;
    const uint8_t* rgba;
    int32_t width, height;
} bench_image;

typedef struct bench_scene {
    bench_sprite* sprites;
    int32_t count;
    int32_t side; /* Of each sprite's image. */
    bool rotated;

    const bench_image* images;
    int32_t image_count;
    bench_image atlas;    /* The images in rows, `side + 2` apart, from (1, 1). */
    bench_image backdrop; /* Opaque and window-sized. Its `file` is null if the scene has none. */
} bench_scene;

bench_scene* bench_open(void);

/* Ends the frame that was last presented, with glFinish, and moves the sprites for the next.
   Once enough frames are timed it prints their median, in milliseconds, and returns false. */
bool bench_next_frame(void);
/* ...to here. */

#ifdef __cplusplus
}
#endif
#endif
