/* Colours, points and areas. In the plane y points down. */
#ifndef TENON_GEOMETRY_H
#define TENON_GEOMETRY_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" { /* Or g++ warns of the casts in C. */
#endif

/* sRGB with straight alpha. */
typedef struct tenon_color {
    uint8_t r, g, b, a;
} tenon_color;

typedef struct tenon_vec2 {
    float x, y;
} tenon_vec2;

typedef struct tenon_vec3 {
    float x, y, z;
} tenon_vec3;

typedef struct tenon_rect {
    float x, y, width, height;
} tenon_rect;

typedef struct tenon_pixel_rect {
    int32_t x, y, width, height;
} tenon_pixel_rect;

/* A point goes to `x` times its x, plus `y` times its y, plus `origin`. */
typedef struct tenon_transform {
    tenon_vec2 x, y, origin;
} tenon_transform;

/* Where a frame of this size lies in an output: as large as fits, and centred. */
static inline tenon_pixel_rect tenon_fit(tenon_vec2 frame, int32_t width, int32_t height) {
    const float wide = (float)height * frame.x / frame.y;
    const float tall = (float)width * frame.y / frame.x;
    tenon_pixel_rect area = {0, 0, width, height};
    /* A gap of under a pixel is only the rounding of a desktop's scale factor. */
    if (wide + 1 <= (float)width) {
        area.width = wide < 1 ? 1 : (int32_t)(wide + 0.5F);
    } else if (tall + 1 <= (float)height) {
        area.height = tall < 1 ? 1 : (int32_t)(tall + 0.5F);
    }
    area.x = (width - area.width) / 2;
    area.y = (height - area.height) / 2;
    return area;
}

#ifdef __cplusplus
}
#endif

#endif
