// How menus look.
#pragma once

#include <tenon/styles.hpp>

namespace tenon {

struct Theme {
    Font font{};
    float text_size = 22;
    float title_size = 52;

    float width = 440;     ///< The least, of the menu, where the frame has room.
    float panel_width = 0; ///< The least, of a panel. With 0 it is `width`.
    float height = 44;     ///< Of a button, or any other control.
    float gap = 8;         ///< Between neighbours.
    float padding = 16;    ///< Inside a control or a panel, and around the menu.
    float radius = 8;
    Vec2 anchor = centre;       ///< Where the menu stands in the frame: 0 is the left or top.
    float slide_seconds = 0.2F; ///< For a panel to open.

    Color veil{6, 8, 16, 150}; ///< Over all that lies beneath the menu.
    Color panel{18, 23, 40, 235};
    Color control{32, 40, 64, 235};
    Color focus{52, 72, 118};
    Color well{12, 16, 28}; ///< Behind a slider, a toggle or typed text.
    Color accent{110, 225, 245};
    Color text{232, 238, 250};
    Color faint{146, 158, 188};
};

} // namespace tenon
