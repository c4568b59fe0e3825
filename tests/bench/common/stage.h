/* What every scene has in common. */
#ifndef BENCH_STAGE_H
#define BENCH_STAGE_H

#include <stdbool.h>
#include <stdint.h>

/* LOVE's peer reads the declarations from here... */
enum { BENCH_WIDTH = 1280, BENCH_HEIGHT = 720 };

typedef struct bench_image {
    const char* file;
    const uint8_t* rgba;
    int32_t width, height;
} bench_image;
/* ...to here. */

#endif
