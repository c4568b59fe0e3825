/* What the graphics scenes draw, beside the moving sprites and the clock of ../sprites/scene.h.
   It reads BENCH_CONTENT, which names the scene. */
#ifndef BENCH_CONTENT_H
#define BENCH_CONTENT_H

#include <stdbool.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* LOVE's peer reads the declarations from here... */
enum { BENCH_MIXED = 0, BENCH_TEXT = 1, BENCH_TILES = 2, BENCH_FRESH = 3 };

/* In the fresh scene each sprite's image is made from its pixels, drawn and freed in every frame.
 */

/* Of the mixed scene's things, by their index modulo 4. Each fills its sprite's square. */
enum { BENCH_SPRITE = 0, BENCH_RECTANGLE = 1, BENCH_CIRCLE = 2, BENCH_LINE = 3 };

enum { BENCH_LINES = 200, BENCH_LINE_GLYPHS = 50, BENCH_TEXT_SIZE = 10, BENCH_MAP_SIDE = 512 };

typedef struct bench_line {
    const char* text;
    float x, y;
} bench_line;

typedef struct bench_content {
    int32_t kind;
    const char* font;
    const bench_line* lines; /* This frame's. */
    const uint8_t* map;      /* Each tile's image, in rows. */
    float scroll_x, scroll_y;
} bench_content;

bench_content* bench_open_content(void);

/* In place of bench_next_frame. It also changes the text and scrolls the map. */
bool bench_next_content(void);
/* ...to here. */

#ifdef __cplusplus
}
#endif
#endif
