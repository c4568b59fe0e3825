/* How meshes are seen. Space is right-handed, with y up. */
#ifndef TENON_VIEW_H
#define TENON_VIEW_H

#include <tenon/geometry.h>

typedef struct tenon_perspective {
    tenon_vec3 eye, target, up;
    float field_of_view; /* From top to bottom, in radians. */
    float nearest, farthest;
} tenon_perspective;

/* A surface shows its colour times the sum of `ambient` and the sunlight that falls on it. */
typedef struct tenon_lighting {
    tenon_vec3 to_sun;
    tenon_color sun, ambient;
    tenon_color fog;
    float fog_start, fog_end; /* From the eye. There is no fog unless the end is the greater. */
} tenon_lighting;

typedef struct tenon_view {
    tenon_perspective perspective;
    tenon_lighting lighting;

    /* By columns. From the world to a cube from -1 to 1 that spans the pass, with y up. */
    float to_clip[16];
} tenon_view;

#endif
