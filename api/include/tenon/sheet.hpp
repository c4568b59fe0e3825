// Sprite sheets: `canvas.image("hero.png", at, {.source = sheet.cell(walk.index(seconds))})`.
#pragma once

#include <tenon/geometry.hpp>
#include <tenon/sheet.h>

namespace tenon {

/// Equal cells, numbered from 0 along each row.
struct Sheet {
    int32_t cell_width = 0;
    int32_t cell_height = 0;
    int32_t columns = 0; ///< 0 puts all cells in one row.
    int32_t margin = 0;  ///< Before the first row and column.
    int32_t spacing = 0; ///< Between cells.

    [[nodiscard]] PixelRect cell(int32_t index) const {
        return tenon_sheet_cell(twin<tenon_sheet>(*this), index);
    }
};

enum class Cycle : uint32_t {
    Loop = TENON_CYCLE_LOOP,
    Once = TENON_CYCLE_ONCE,
    Bounce = TENON_CYCLE_BOUNCE
};

/// Consecutive cells. It holds no state: the game keeps the time.
struct Animation {
    int32_t first = 0;
    int32_t count = 1;
    float rate = 10; ///< In cells a second.
    Cycle cycle = Cycle::Loop;

    /// Of the cell that shows this long after the start.
    [[nodiscard]] int32_t index(float seconds) const {
        return tenon_animation_index(twin<tenon_animation>(*this), seconds);
    }

    [[nodiscard]] float duration() const { return static_cast<float>(count) / rate; }
};

} // namespace tenon
