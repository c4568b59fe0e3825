/* A frame, as the canvas hands it to a renderer. Packets are consumed in order and none is dropped.
   A renderer skips formats and regions that it does not know. All but the packet are frozen. */
#ifndef TENON_PACKET_H
#define TENON_PACKET_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* sRGB with straight alpha. */
typedef struct tenon_color {
    uint8_t r, g, b, a;
} tenon_color;

/* Whole pixels. */
typedef struct tenon_rect {
    int32_t x, y, width, height;
} tenon_rect;

/* (Re)makes a texture with undefined content, or frees it if its sides are 0. */
typedef struct tenon_texture {
    uint32_t id;
    int32_t width, height;
} tenon_texture;

typedef struct tenon_upload {
    uint32_t texture;
    uint32_t reserved;
    tenon_rect area;
    const uint8_t* pixels; /* Rows from the top, of premultiplied blue, green, red and alpha. */
} tenon_upload;

#define TENON_MAX_REGIONS 65536U
enum { TENON_REGION_LINEAR = 1 /* Filtered, rather than sampled at the nearest pixel. */ };

/* Says where an image lies in a texture, until a later region takes the same index. */
typedef struct tenon_region {
    uint32_t index; /* Below TENON_MAX_REGIONS. Region 0 is never set, and draws nothing. */
    uint32_t texture;
    uint32_t flags;     /* TENON_REGION_* */
    tenon_rect area;    /* In the texture. */
    tenon_rect visible; /* In the image. Pixels outside it are clear, and need no drawing. */
} tenon_region;

enum { TENON_FORMAT_COMPACT_SPRITE = 1, TENON_FORMAT_GENERAL_SPRITE = 2 };
#define TENON_COMPACT_CENTRED 0x8000U

/* A whole image at its own size, placed by its top left corner or its centre. */
typedef struct tenon_compact_sprite {
    float x, y;
    uint32_t tint; /* The bytes of a tenon_color. */

    /* The low half is the region's index, plus TENON_COMPACT_CENTRED. The high half is the angle:
       clockwise about (x, y), in 65536ths of a turn. */
    uint32_t pose;
} tenon_compact_sprite;

typedef struct tenon_general_sprite {
    float x, y;
    uint32_t tint;
    uint32_t pose; /* As above, with the whole low half for the index. */
    float scale_x, scale_y;
    float origin_x, origin_y; /* The point placed at (x, y), as a fraction of the source. */
    tenon_rect source;        /* Within the image. With no width and no height, all of it. */
} tenon_general_sprite;

enum { TENON_BLEND_ALPHA = 0 };

/* Records of one format, drawn in order. */
typedef struct tenon_run {
    uint32_t format; /* TENON_FORMAT_* */
    uint32_t blend;  /* TENON_BLEND_* */
    tenon_rect clip; /* In the pass's coordinates. */

    /* A record's point goes to (t[0] x + t[2] y + t[4], t[1] x + t[3] y + t[5]). */
    float transform[6];
    const void* records;
    size_t count;
} tenon_run;

enum { TENON_TARGET_WINDOW = 0 };

typedef struct tenon_pass {
    uint32_t target; /* TENON_TARGET_* */
    tenon_color clear;
    float width, height; /* These coordinates span the target, with y down. */
    const tenon_run* runs;
    size_t run_count;
} tenon_pass;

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
    const tenon_pass* passes;
    size_t pass_count;
} tenon_packet;

#endif
