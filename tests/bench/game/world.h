/* A scene like a real game's, which Tenon and each peer draw from these lists, in this order. */
#ifndef BENCH_WORLD_H
#define BENCH_WORLD_H

#include "common/stage.h"

#ifdef __cplusplus
extern "C" {
#endif

/* LOVE's peer reads the declarations from here... */
enum {
    BENCH_TILE = 32,       /* The side of a tile. */
    BENCH_TILE_KINDS = 16, /* In one row of their image. */
    BENCH_WORLD_SIDE = 256,
    BENCH_SHEETS = 4,
    BENCH_SHEET_CELLS = 8, /* Square, and in one row. */
    BENCH_ACTORS = 2000,
    BENCH_SPARKS = 1500,
    BENCH_BARS = 200,
    BENCH_BAR_WIDTH = 24,
    BENCH_BAR_HEIGHT = 4,
    BENCH_BEAMS = 30,
    BENCH_LABELS = 40,
    BENCH_LABEL_SIZE = 16
};

typedef struct bench_actor {
    float x, y; /* The centre. */
    float scale, angle;
    int32_t sheet, cell;
} bench_actor;

/* Added to what is beneath it. */
typedef struct bench_spark {
    float x, y; /* The top left corner. */
    uint8_t r, g, b, a;
} bench_spark;

/* Black, and then green for `filled` of its width. */
typedef struct bench_bar {
    float x, y, filled;
} bench_bar;

/* A yellow line two wide, and a half clear red disc at its end. */
typedef struct bench_beam {
    float x, y, to_x, to_y, radius;
} bench_beam;

/* White. Each changes in every frame. */
typedef struct bench_label {
    float x, y;
    char text[40];
} bench_label;

typedef struct bench_world {
    bench_image tiles, sheets[BENCH_SHEETS], spark;
    const char* font;

    /* Only the map is in the world's coordinates. The rest is in the window's. */
    uint8_t map[BENCH_WORLD_SIDE][BENCH_WORLD_SIDE];
    int32_t scroll_x, scroll_y;
    bench_actor actors[BENCH_ACTORS];
    bench_spark sparks[BENCH_SPARKS];
    bench_bar bars[BENCH_BARS];
    bench_beam beams[BENCH_BEAMS];
    bench_label labels[BENCH_LABELS];
} bench_world;

const bench_world* bench_open_world(void);

/* Times the last frame, and moves the world for the next. False once enough are timed. */
bool bench_next_world(void);
/* ...to here. */

#ifdef __cplusplus
}
#endif
#endif
