/* Sprite sheets and their animations. A cell is what a sprite takes as its `source`. */
#ifndef TENON_SHEET_H
#define TENON_SHEET_H

#include <tenon/geometry.h>

#ifdef __cplusplus
extern "C" { /* Or g++ warns of the casts in C. */
#endif

/* Equal cells, numbered from 0 along each row. */
typedef struct tenon_sheet {
    int32_t cell_width, cell_height;
    int32_t columns; /* 0 puts all cells in one row. */
    int32_t margin;  /* Before the first row and column. */
    int32_t spacing; /* Between cells. */
} tenon_sheet;

enum { TENON_CYCLE_LOOP = 0, TENON_CYCLE_ONCE = 1, TENON_CYCLE_BOUNCE = 2 };

/* Consecutive cells. It holds no state: the game keeps the time. */
typedef struct tenon_animation {
    int32_t first, count;
    float rate;     /* In cells a second. */
    uint32_t cycle; /* TENON_CYCLE_* */
} tenon_animation;

static inline tenon_pixel_rect tenon_sheet_cell(tenon_sheet sheet, int32_t index) {
    const int32_t row = sheet.columns > 0 ? index / sheet.columns : 0;
    const int32_t column = index - row * sheet.columns;
    const tenon_pixel_rect cell = {sheet.margin + column * (sheet.cell_width + sheet.spacing),
                                   sheet.margin + row * (sheet.cell_height + sheet.spacing),
                                   sheet.cell_width, sheet.cell_height};
    return cell;
}

/* The index of the cell that shows this long after the animation's start. */
static inline int32_t tenon_animation_index(tenon_animation animation, float seconds) {
    const float cells = seconds * animation.rate;
    const int32_t step = cells > 0 && cells < 2e9F ? (int32_t)cells : 0;
    const int32_t last = animation.count - 1;
    if (last <= 0) {
        return animation.first;
    }
    if (animation.cycle == TENON_CYCLE_ONCE) {
        return animation.first + (cells < (float)last ? step : last);
    }
    if (animation.cycle == TENON_CYCLE_BOUNCE) {
        return animation.first + last - __builtin_abs(step % (2 * last) - last);
    }
    return animation.first + step % animation.count;
}

#ifdef __cplusplus
}
#endif

#endif
