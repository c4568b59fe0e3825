/* A typesetter turns text into placed glyphs, and glyphs into pixels. The canvas requires the kind
   "typesetter" when a game first uses text, so no other game loads a font library. */
#ifndef TENON_TYPESETTER_H
#define TENON_TYPESETTER_H

#include <tenon/text.h>

#define TENON_TYPESETTER_ID "tenon.typesetter/1"

/* These are always open. Faces count up from them, and stay below 65536. */
enum { TENON_FACE_SANS = 0, TENON_FACE_MONOSPACE = 1 };

/* Lengths here are in ems. */
typedef struct tenon_passage {
    tenon_chars text;
    const uint32_t* faces; /* At least one. A character takes the first that has it. */
    uint32_t face_count;
    uint32_t align; /* TENON_ALIGN_* */
    float width;    /* To wrap to, or 0. */
    float line_spacing;
} tenon_passage;

typedef struct tenon_glyph {
    uint32_t id;     /* The face in the high half, and its glyph in the low. */
    uint32_t offset; /* Of the first byte of the characters that it belongs to. */
    float x;         /* Where its advance starts, from the left of the box. */
    float advance;
    tenon_vec2 shift; /* From there on the baseline to where it is drawn. */
    uint32_t right_to_left;
} tenon_glyph;

typedef struct tenon_text_line {
    uint32_t first_glyph, glyph_count;
    uint32_t offset, end; /* Of its bytes, without the line break. */
    float start;          /* Where a caret stands if it has no glyphs. */
} tenon_text_line;

typedef struct tenon_layout {
    const tenon_glyph* glyphs;
    const tenon_text_line* lines;
    uint32_t glyph_count, line_count;
    float width; /* Of the longest line. */
    float line_height;
    float baseline; /* Below the top of each line. */
    uint32_t reserved;
} tenon_layout;

typedef struct tenon_glyph_image {
    const uint8_t* coverage; /* Rows from the top. */
    tenon_pixel_rect area;   /* From the glyph's origin. */
} tenon_glyph_image;

/* What a call gives lives until the next call of the same function. [game thread] */
typedef struct tenon_typesetter {
    uint32_t size;
    uint32_t reserved;

    /* Copies a font file's bytes. A failure's message has the cause and the mend. */
    tenon_status (*open_face)(tenon_instance* self, const void* bytes, size_t size, uint32_t* face);
    void (*close_face)(tenon_instance* self, uint32_t face);

    tenon_status (*lay_out)(tenon_instance* self, const tenon_passage* passage,
                            tenon_layout* layout);

    /* With `pixels` to the em, and moved `shift` of a pixel to the right. */
    tenon_status (*rasterise)(tenon_instance* self, uint32_t glyph, float pixels, float shift,
                              tenon_glyph_image* image);
} tenon_typesetter;

#endif
