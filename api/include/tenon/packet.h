/* A frame, as the canvas hands it to a renderer. Packets are consumed in order and none is dropped.
   A renderer skips formats, regions and targets that it does not know. */
#ifndef TENON_PACKET_H
#define TENON_PACKET_H

#include <tenon/post_chain.h>
#include <tenon/records.h>
#include <tenon/view.h>

enum { TENON_TEXTURE_TARGET = 1 /* Passes may draw on it. It starts clear. */ };

/* (Re)makes a texture with undefined content, or frees it if its sides are 0. */
typedef struct tenon_texture {
    uint32_t id; /* From TENON_FIRST_TEXTURE. */
    int32_t width, height;
    uint32_t flags; /* TENON_TEXTURE_* */
} tenon_texture;

/* Pixels are premultiplied blue, green, red and alpha, in rows from the top. */
typedef struct tenon_upload {
    uint32_t texture;
    uint32_t reserved;
    tenon_pixel_rect area;
    const uint8_t* pixels;
} tenon_upload;

enum {
    TENON_REGION_LINEAR = 1, /* Filtered, rather than sampled at the nearest pixel. */
    TENON_REGION_OPAQUE = 2  /* A hint that every pixel has full alpha. */
};

/* Says where an image lies in a texture, until a later region takes the same index. */
typedef struct tenon_region {
    uint32_t index; /* Below TENON_MAX_REGIONS. Region 0 is never set, and draws nothing. */
    uint32_t texture;
    uint32_t flags;           /* TENON_REGION_* */
    tenon_pixel_rect area;    /* In the texture. Empty once the image is freed. */
    tenon_pixel_rect visible; /* In the image. Pixels outside it are clear, and need no drawing. */
} tenon_region;

/* Bytes that never change, for the renderer to keep: a mesh, or a static batch's records. A size
   of 0 frees the buffer. */
typedef struct tenon_buffer {
    uint32_t id; /* From 1. */
    uint32_t reserved;
    const void* data;
    size_t size;
} tenon_buffer;

enum { TENON_BLEND_ALPHA = 0, TENON_BLEND_ADD = 1, TENON_BLEND_MULTIPLY = 2 };

/* Records of one format, drawn in order. */
typedef struct tenon_run {
    uint32_t format; /* TENON_FORMAT_* */
    uint32_t blend;  /* TENON_BLEND_* */
    tenon_rect clip; /* In the pass's coordinates. */
    tenon_transform transform;
    const void* records;
    size_t count;

    /* For meshes, in place of the transform. Depth starts afresh where the pointer changes. */
    const tenon_view* view;

    /* Two hints. Unless it is 0, `buffer` holds the same records from byte `offset`, and every
       sprite here shows `region`. */
    uint32_t buffer, offset;
    uint32_t region;
    uint32_t reserved;
} tenon_run;

enum {
    TENON_TARGET_WINDOW = 0,
    TENON_TARGET_OVERLAY = 1, /* The window, after the post chain. It is the last pass. */
    TENON_FIRST_TEXTURE = 2
};

enum { TENON_PASS_CLEAR = 1 /* The window's first pass always has this. */ };

typedef struct tenon_pass {
    uint32_t target; /* TENON_TARGET_*, or a texture. */
    uint32_t flags;  /* TENON_PASS_* */
    tenon_color clear;
    uint32_t reserved;

    /* These coordinates span a texture, or the part of the window that `tenon_fit` gives. The rest
       of the window is black. */
    tenon_vec2 size;
    const tenon_run* runs;
    size_t run_count;
} tenon_pass;

/* Asks for all of a texture's pixels, in an upload's form. */
typedef struct tenon_download {
    uint32_t texture;
    uint32_t done; /* The renderer sets this to 1 if it has filled `pixels`. */
    uint8_t* pixels;
} tenon_download;

/* What the renderer tells the canvas. It starts zeroed. */
typedef struct tenon_reply {
    char trial_error[2048]; /* Why the `trial` chain cannot be used, with its file and line. */
} tenon_reply;

/* Its lists apply in the order they stand here. */
typedef struct tenon_packet {
    uint32_t size;
    uint32_t reserved;
    const tenon_texture* textures;
    size_t texture_count;
    const tenon_upload* uploads;
    size_t upload_count;
    const tenon_region* regions;
    size_t region_count;
    const tenon_buffer* buffers;
    size_t buffer_count;
    const tenon_pass* passes;
    size_t pass_count;
    tenon_download* downloads;
    size_t download_count;

    /* Null, or a chain and a value for each parameter of each effect. If the chain cannot be used,
       rendering fails, whether or not an effect is enabled. */
    const tenon_post_chain* post;
    const tenon_effect_value* post_values;

    /* Null, or an edited chain to prepare and to judge in `reply`, without using it yet. */
    const tenon_post_chain* trial;
    tenon_reply* reply;
} tenon_packet;

#endif
