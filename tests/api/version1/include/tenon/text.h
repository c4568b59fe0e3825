/* Text: UTF-8, shaped, in any direction. Bad bytes and missing glyphs show as U+FFFD. */
#ifndef TENON_TEXT_H
#define TENON_TEXT_H

#include <tenon/canvas.h>

#define TENON_MAX_TEXT_BYTES 1048576U

enum {
    TENON_ALIGN_START = 0, /* Left, or right for a paragraph that runs from the right. */
    TENON_ALIGN_LEFT = 1,
    TENON_ALIGN_CENTRE = 2,
    TENON_ALIGN_RIGHT = 3
};

/* Start from `tenon_text_sized`. Frozen. */
typedef struct tenon_text_style {
    float size; /* Of the font's em. */
    tenon_color color;
    tenon_font font;
    float width;    /* Lines wrap to a box this wide. With 0 the box fits the longest line. */
    uint32_t align; /* Of each line in the box: TENON_ALIGN_* */
    tenon_vec2
        origin; /* The point of the box at the position: 0 is the left or top, 1 the far side. */
    float line_spacing; /* Times the font's own. */
} tenon_text_style;

/* Places are measured from the position that the text is drawn at. */
typedef struct tenon_text_calls {
    uint32_t size;
    uint32_t reserved;

    void (*draw)(tenon_instance* self, tenon_chars text, tenon_vec2 position,
                 const tenon_text_style* style);

    /* The width of the longest line, and the height of all. Empty text has one line. */
    tenon_vec2 (*measure)(tenon_instance* self, tenon_chars text, const tenon_text_style* style);

    /* Where a caret stands before the byte at `offset`: no width, and the line's height. */
    tenon_rect (*caret)(tenon_instance* self, tenon_chars text, size_t offset,
                        const tenon_text_style* style);

    /* The offset whose caret is nearest to `point`. */
    size_t (*offset_at)(tenon_instance* self, tenon_chars text, tenon_vec2 point,
                        const tenon_text_style* style);
} tenon_text_calls;

/* White, in the default font, from its top left corner. */
static inline tenon_text_style tenon_text_sized(float size) {
    const tenon_text_style style = {size, {255, 255, 255, 255}, {0}, 0, 0, {0, 0}, 1};
    return style;
}

/* `name` is a TTF or OTF file, or the built-in "sans" or "monospace". In "a.ttf|b.otf" the second
   has the glyphs that the first lacks. "sans" is always the last resort. */
static inline tenon_status tenon_load_font(tenon_canvas* canvas, const char* name,
                                           tenon_font* font) {
    return canvas->calls->load(canvas->instance, TENON_FIELD_FONT, tenon_chars_of(name), &font->id);
}

static inline void tenon_free_font(tenon_canvas* canvas, tenon_font font) {
    canvas->calls->free(canvas->instance, TENON_FIELD_FONT, font.id);
}

static inline void tenon_draw_text(tenon_canvas* canvas, const char* text, float x, float y,
                                   tenon_text_style style) {
    const tenon_vec2 position = {x, y};
    canvas->text->draw(canvas->instance, tenon_chars_of(text), position, &style);
}

static inline tenon_vec2 tenon_measure_text(tenon_canvas* canvas, const char* text,
                                            tenon_text_style style) {
    return canvas->text->measure(canvas->instance, tenon_chars_of(text), &style);
}

#endif
