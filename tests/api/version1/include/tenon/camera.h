/* A camera in the plane. It is a plain value, so `update` can map the pointer with it. */
#ifndef TENON_CAMERA_H
#define TENON_CAMERA_H

#include <tenon/geometry.h>

typedef struct tenon_camera {
    tenon_vec2 target; /* The point of the world... */
    tenon_vec2 anchor; /* ...that shows at this point of the screen. */
    float zoom;        /* Units of the screen for one of the world. */
    float rotation;    /* Clockwise, so the world seems to turn the other way. */
} tenon_camera;

static inline tenon_vec2 tenon_transformed(tenon_transform by, tenon_vec2 point) {
    const tenon_vec2 moved = {by.x.x * point.x + by.y.x * point.y + by.origin.x,
                              by.x.y * point.x + by.y.y * point.y + by.origin.y};
    return moved;
}

/* From the world to the screen, for `tenon_apply`. */
static inline tenon_transform tenon_camera_transform(tenon_camera camera) {
    const float cosine = camera.zoom * __builtin_cosf(camera.rotation);
    const float sine = camera.zoom * __builtin_sinf(camera.rotation);
    const tenon_vec2 back = {-camera.target.x, -camera.target.y};
    tenon_transform transform = {{cosine, -sine}, {sine, cosine}, camera.anchor};
    transform.origin = tenon_transformed(transform, back);
    return transform;
}

static inline tenon_vec2 tenon_to_screen(tenon_camera camera, tenon_vec2 world) {
    return tenon_transformed(tenon_camera_transform(camera), world);
}

static inline tenon_vec2 tenon_to_world(tenon_camera camera, tenon_vec2 screen) {
    const tenon_camera reverse = {camera.anchor, camera.target, 1 / camera.zoom, -camera.rotation};
    return tenon_to_screen(reverse, screen);
}

#endif
