// Where each widget lies: natural widths from the inside out, then places from the outside in.

#include "state.hpp"

#include <algorithm>
#include <cmath>

namespace tenon::menus {
namespace {

constexpr std::string_view sample = "Wig 10";

float eased(float amount) {
    return amount * amount * (3 - 2 * amount);
}

Rect overlap_of(Rect a, Rect b) {
    const Vec2 corner{std::max(a.x, b.x), std::max(a.y, b.y)};
    return {corner.x, corner.y, std::max(std::min(a.x + a.width, b.x + b.width) - corner.x, 0.0F),
            std::max(std::min(a.y + a.height, b.y + b.height) - corner.y, 0.0F)};
}

class Layout {
public:
    explicit Layout(State& state)
        : all_(state.widgets()), theme_(state.theme), fonts_(state.tick->fonts) {
        const std::array widths{width_of(sample, theme_.text_size),
                                width_of(sample, theme_.title_size)};
        if (std::exchange(state.sample_widths, widths) != widths) {
            std::ranges::for_each(state.pool, &Widget::forget_measures);
        }
    }

    float measure(size_t index) {
        Widget& widget = all_[index];
        float widest = 0;
        float sum = 0;
        for (size_t child = index + 1; child < widget.end; child = all_[child].end) {
            widest = std::max(widest, measure(child));
            sum += share_of(all_[child]) *
                   (all_[child].natural_width + (child > index + 1 ? theme_.gap : 0));
        }
        switch (widget.kind) {
        case Kind::Row: return widget.natural_width = sum;
        case Kind::Column: return widget.natural_width = widest;
        case Kind::Panel:
            return widget.natural_width =
                       std::max(widest + 2 * theme_.padding,
                                theme_.panel_width > 0 ? theme_.panel_width : theme_.width);
        case Kind::Title: return widget.natural_width = line_width(widget) + 1;
        case Kind::Label:
            return widget.natural_width = std::min(line_width(widget) + 1, theme_.width);
        case Kind::Gap: return widget.natural_width = widget.amount;
        case Kind::Item: return widget.natural_width = 0;
        case Kind::Binding: return widget.natural_width = 24 * theme_.text_size;
        case Kind::List: return widget.natural_width = theme_.width / 2;
        case Kind::Button: return widget.natural_width = line_width(widget) + 4 * theme_.padding;
        default: return widget.natural_width = (line_width(widget) + 1.5F * theme_.padding) / 0.45F;
        }
    }

    /// Returns its height.
    float place(size_t index, Vec2 corner, float width, bool in_row) {
        Widget& widget = all_[index];
        widget.area = {corner.x, corner.y, width, theme_.height};
        float& height = widget.area.height;
        switch (widget.kind) {
        case Kind::Row: return height = place_row(index);
        case Kind::Column: return height = place_column(index, corner, width, theme_.gap);
        case Kind::List: return height = place_column(index, corner, width, 0);
        case Kind::Panel: return height = place_panel(index, in_row);
        case Kind::Title: return height = paragraph_height(widget) + theme_.padding;
        case Kind::Label: return height = paragraph_height(widget);
        case Kind::Gap: return height = widget.amount;
        case Kind::Item: return height = std::round(theme_.height * 0.8F);
        default: return height;
        }
    }

    /// Moves a widget and all in it.
    void shift(size_t index, Vec2 by) {
        for (Widget& widget : all_.subspan(index, all_[index].end - index)) {
            widget.area = Rect::at(widget.area.corner() + by, widget.area.size());
        }
    }

    void clip(size_t index, Rect within) {
        Widget& widget = all_[index];
        widget.clip = within;
        for (size_t child = index + 1; child < widget.end; child = all_[child].end) {
            clip(child, widget.kind == Kind::Panel ? overlap_of(within, widget.area) : within);
        }
    }

private:
    static float share_of(const Widget& widget) {
        return widget.kind == Kind::Panel ? eased(widget.amount) : 1;
    }

    [[nodiscard]] float width_of(std::string_view text, float size) const {
        return fonts_.measure(text, {.size = size, .font = theme_.font}).x;
    }

    float line_width(Widget& widget) const {
        if (!widget.line_width) {
            const float size = widget.kind == Kind::Title ? theme_.title_size : theme_.text_size;
            widget.line_width = std::ceil(width_of(widget.text, size));
        }
        return *widget.line_width;
    }

    float paragraph_height(Widget& widget) const {
        if (!widget.paragraph || widget.paragraph->x != widget.area.width) {
            const Vec2 size = fonts_.measure(widget.text, paragraph_style(theme_, widget));
            widget.paragraph = {widget.area.width, std::ceil(size.y)};
        }
        return widget.paragraph->y;
    }

    float place_column(size_t index, Vec2 corner, float width, float gap) {
        float height = 0;
        for (size_t child = index + 1; child < all_[index].end; child = all_[child].end) {
            height += child > index + 1 ? std::round(gap * share_of(all_[child])) : 0;
            height += place(child, {corner.x, corner.y + height}, width, false);
        }
        return height;
    }

    float place_row(size_t index) {
        const Widget& row = all_[index];
        float stretching = 0;
        for (size_t child = index + 1; child < row.end; child = all_[child].end) {
            stretching +=
                all_[child].kind != Kind::Panel && all_[child].kind != Kind::Gap ? 1.0F : 0.0F;
        }
        const float spare =
            std::max(row.area.width - row.natural_width, 0.0F) / std::max(stretching, 1.0F);
        const float squeeze = std::min(row.area.width / std::max(row.natural_width, 1.0F), 1.0F);
        float x = row.area.x;
        float height = 0;
        for (size_t child = index + 1; child < row.end; child = all_[child].end) {
            const Widget& widget = all_[child];
            const float share = share_of(widget) * squeeze;
            const bool stretches = widget.kind != Kind::Panel && widget.kind != Kind::Gap;
            const float width = widget.natural_width * share + (stretches ? spare : 0);
            x += child > index + 1 ? theme_.gap * share : 0;
            const float own = place(child, {std::round(x), row.area.y}, std::round(width), true);
            height += std::max(own - height, 0.0F) * share_of(widget);
            x += width;
        }
        // Single lines share a middle.
        for (size_t child = index + 1; child < row.end && height <= theme_.height;
             child = all_[child].end) {
            shift(child, {0, std::round(std::max(height - all_[child].area.height, 0.0F) / 2)});
        }
        return std::round(height);
    }

    /// Its content keeps its whole size, and slides out from behind the edge.
    float place_panel(size_t index, bool in_row) {
        const Widget& panel = all_[index];
        const float open = eased(panel.amount);
        const float width =
            in_row ? std::round(panel.area.width / std::max(open, 0.01F)) : panel.area.width;
        const Vec2 corner =
            panel.area.corner() + Vec2{panel.area.width - width + theme_.padding, theme_.padding};
        const float whole = place_column(index, corner, width - 2 * theme_.padding, theme_.gap) +
                            2 * theme_.padding;
        const float height = in_row ? whole : std::round(whole * open);
        for (size_t child = index + 1; child < panel.end; child = all_[child].end) {
            shift(child, {0, height - whole});
        }
        return height;
    }

    std::span<Widget> all_;
    const Theme& theme_;
    Fonts fonts_;
};

} // namespace

TextStyle paragraph_style(const Theme& theme, const Widget& widget) {
    const bool is_title = widget.kind == Kind::Title;
    return {.size = is_title ? theme.title_size : theme.text_size,
            .color = is_title ? theme.text : theme.faint,
            .font = theme.font,
            .width = std::max(widget.area.width, 1.0F),
            .align = widget.align};
}

void lay_out(State& state) {
    const Theme& theme = state.theme;
    const Rect frame = Rect::at({}, state.tick->size);
    const Rect room = frame.inset(theme.padding);
    Layout layout(state);
    const float width =
        std::max(std::min(std::max(layout.measure(0), theme.width), room.width), 1.0F);
    const float height = layout.place(0, {}, std::round(width), false);

    if (const Widget* focused = state.focused(); focused != nullptr && state.follows_focus) {
        // At either end, what takes no focus comes into view too.
        const Rect area = focused->area;
        const float margin = std::min(2 * theme.height, room.height / 3);
        state.scroll = std::min(std::max(state.scroll, area.y + area.height + margin - room.height),
                                area.y - margin);
    }
    state.scroll = std::clamp(state.scroll, 0.0F, std::max(height - room.height, 0.0F));
    layout.shift(0, {std::round(room.x + (room.width - width) * theme.anchor.x),
                     std::round(room.y + std::max(room.height - height, 0.0F) * theme.anchor.y -
                                state.scroll)});
    layout.clip(0, frame);
}

} // namespace tenon::menus
