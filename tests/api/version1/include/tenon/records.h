/* What a packet's runs hold. Formats are frozen, and new ones may be added. */
#ifndef TENON_RECORDS_H
#define TENON_RECORDS_H

#include <tenon/geometry.h>

enum {
    TENON_FORMAT_COMPACT_SPRITE = 1,
    TENON_FORMAT_GENERAL_SPRITE = 2,
    TENON_FORMAT_MIXED = 3, /* General sprites, boxes and path pieces, told apart by `pose`. */
    TENON_FORMAT_MESH = 4
};

/* In a record's `pose`, a low half below TENON_MAX_REGIONS is a region and the rest are shapes. */
enum {
    TENON_COMPACT_CENTRED = 0x8000,
    TENON_MAX_REGIONS = 0xFFF0,
    TENON_SHAPE_BOX = 0xFFF0,
    TENON_SHAPE_STROKE = 0xFFF1,
    TENON_SHAPE_ROUND_STROKE = 0xFFF2,
    TENON_SHAPE_TRIANGLE = 0xFFF3,
    TENON_SHAPE_FRINGE = 0xFFF4
};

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
    tenon_pixel_rect source;  /* Within the image. With no width and no height, all of it. */
} tenon_general_sprite;

/* A rectangle with round corners. Like every shape it covers each pixel by its share of it. */
typedef struct tenon_box_record {
    float x, y; /* The centre. */
    uint32_t tint;
    uint32_t pose; /* TENON_SHAPE_BOX, and an angle. */
    float half_width, half_height;
    float radius;
    float outline; /* How far inwards from the edge it is drawn. 0 fills it. */
    uint32_t reserved[4];
} tenon_box_record;

#define TENON_MITER_UNIT 4096

/* The way from a point of a path to the corner of the same path moved outwards by one. */
typedef struct tenon_miter {
    int16_t x, y; /* Times TENON_MITER_UNIT. */
} tenon_miter;

/* A piece of a line or polygon. Pieces that share a point and its miter join without a seam.
   - A stroke is `width` wide, from the first point to the second. Where a miter is zero it is cut
     off square, or if round it ends in a half disc.
   - A triangle has each corner moved half a pixel against its miter.
   - A fringe fades from there to half a pixel along the miters of its two points. */
typedef struct tenon_path_record {
    tenon_vec2 first;
    uint32_t tint;
    uint32_t pose; /* TENON_SHAPE_* */
    tenon_vec2 second, third;
    tenon_miter miters[3];
    float width;
} tenon_path_record;

/* Frozen. A zero normal takes the triangle's own. Texture coordinates repeat. */
typedef struct tenon_vertex {
    tenon_vec3 position;
    tenon_color color;
    tenon_vec3 normal;
    tenon_vec2 uv;
} tenon_vertex;

enum {
    TENON_MESH_UNLIT = 1,
    TENON_MESH_TWO_SIDED = 2,  /* Otherwise a triangle shows where it runs anticlockwise. */
    TENON_MESH_TRANSLUCENT = 4 /* It hides nothing that is drawn behind it later. */
};

/* Its buffer holds `vertex_count` of tenon_vertex, then `index_count` of uint32_t. With no indices,
   each three vertices are a triangle. */
typedef struct tenon_mesh_record {
    uint32_t buffer;
    uint32_t vertex_count, index_count;
    uint32_t region; /* Its texture, or 0 for none. */
    tenon_color tint;
    uint32_t flags; /* TENON_MESH_* */
    uint32_t reserved[2];
    tenon_vec3 to_world[4]; /* Where its x, y and z axes and its origin go. */
} tenon_mesh_record;

/* 0 for an unknown format. */
static inline size_t tenon_record_size(uint32_t format) {
    switch (format) {
    case TENON_FORMAT_COMPACT_SPRITE: return sizeof(tenon_compact_sprite);
    case TENON_FORMAT_GENERAL_SPRITE:
    case TENON_FORMAT_MIXED: return sizeof(tenon_general_sprite);
    case TENON_FORMAT_MESH: return sizeof(tenon_mesh_record);
    default: return 0;
    }
}

#endif
