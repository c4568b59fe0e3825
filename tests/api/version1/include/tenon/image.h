/* Images: loaded, made from pixels, or drawn on. <tenon/sprite.h> draws them. */
#ifndef TENON_IMAGE_H
#define TENON_IMAGE_H

#include <tenon/canvas.h>

enum {
    TENON_FILTER_DEFAULT = 0, /* The setting canvas.filter. */
    TENON_FILTER_NEAREST = 1,
    TENON_FILTER_LINEAR = 2
};

/* Making a name again replaces the image, and keeps its handle. Pixels are rows from the top. */
typedef struct tenon_image_calls {
    uint32_t size;
    uint32_t reserved;

    /* Loads a PNG or JPEG file for drawing by name. A failure gives the zero handle. */
    tenon_image (*named)(tenon_instance* self, tenon_chars name);

    /* With null `pixels` the image is clear. */
    tenon_status (*make)(tenon_instance* self, tenon_chars name, int32_t width, int32_t height,
                         const tenon_color* pixels, tenon_image* image);

    /* A clear image for `tenon_draw_on`. Made again at the same size, it keeps its pixels. */
    tenon_status (*make_target)(tenon_instance* self, tenon_chars name, int32_t width,
                                int32_t height, tenon_image* image);

    /* Replaces a part of an image that is no target. A frame shows the latest pixels throughout. */
    tenon_status (*update)(tenon_instance* self, tenon_image image, tenon_pixel_rect area,
                           const tenon_color* pixels);

    tenon_status (*set_filter)(tenon_instance* self, tenon_image image, uint32_t filter);

    /* An image's size, at (0, 0). Empty for a handle that has ended. */
    tenon_pixel_rect (*bounds)(tenon_instance* self, tenon_image image);
} tenon_image_calls;

/* The bus event, with no payload, that says the device was lost and every target is clear. */
#define TENON_TARGETS_LOST "tenon.targets_lost/1"

static inline tenon_status tenon_load_image(tenon_canvas* canvas, const char* name,
                                            tenon_image* image) {
    return canvas->calls->load(canvas->instance, TENON_FIELD_IMAGE, tenon_chars_of(name),
                               &image->id);
}

static inline tenon_status tenon_make_image(tenon_canvas* canvas, const char* name, int32_t width,
                                            int32_t height, const tenon_color* pixels,
                                            tenon_image* image) {
    return canvas->images->make(canvas->instance, tenon_chars_of(name), width, height, pixels,
                                image);
}

static inline tenon_status tenon_make_target(tenon_canvas* canvas, const char* name, int32_t width,
                                             int32_t height, tenon_image* image) {
    return canvas->images->make_target(canvas->instance, tenon_chars_of(name), width, height,
                                       image);
}

static inline tenon_status tenon_update_image(tenon_canvas* canvas, tenon_image image,
                                              tenon_pixel_rect area, const tenon_color* pixels) {
    return canvas->images->update(canvas->instance, image, area, pixels);
}

static inline tenon_status tenon_set_filter(tenon_canvas* canvas, tenon_image image,
                                            uint32_t filter) {
    return canvas->images->set_filter(canvas->instance, image, filter);
}

static inline tenon_pixel_rect tenon_image_bounds(tenon_canvas* canvas, tenon_image image) {
    return canvas->images->bounds(canvas->instance, image);
}

static inline void tenon_free_image(tenon_canvas* canvas, tenon_image image) {
    canvas->calls->free(canvas->instance, TENON_FIELD_IMAGE, image.id);
}

#endif
