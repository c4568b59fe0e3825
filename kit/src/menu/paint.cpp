// What each widget looks like.

#include "state.hpp"

#include <algorithm>
#include <cmath>

namespace tenon {
namespace menus {
namespace {

class Painter {
public:
    Painter(const State& state, Canvas& canvas)
        : state_(state), theme_(state.theme), canvas_(canvas) {}

    void paint(const Widget& widget) {
        if (widget.kind >= Kind::List) {
            const bool has_focus = widget.id == state_.focus && widget.live;
            const bool lit = has_focus && widget.kind != Kind::List;
            plate(widget.area, lit ? theme_.focus : theme_.control);
            if (has_focus) {
                canvas_.rect(widget.area, theme_.accent, {.radius = theme_.radius, .outline = 2});
            }
        }
        if (widget.kind > Kind::Button) {
            write(widget.text, widget.area.inset(theme_.padding), 0, theme_.text);
        }
        const Rect control = widget.control(theme_);
        switch (widget.kind) {
        case Kind::Panel: return plate(widget.area, theme_.panel);
        case Kind::Title:
        case Kind::Label:
            return canvas_.text(widget.text, widget.area.corner(), paragraph_style(theme_, widget));
        case Kind::Item: return item(widget);
        case Kind::List: return scroll_bar(widget);
        case Kind::Button:
            return write(widget.text, widget.area.inset(theme_.gap), 0.5F, theme_.text);
        case Kind::Toggle: return toggle(control, widget.amount != 0);
        case Kind::Slider: return slider(control, widget.amount);
        case Kind::Choice: return choice(control, widget.value);
        case Kind::Binding:
            return widget.id == state_.listening ? write("press one…", control, 1, theme_.accent)
                                                 : write(widget.value, control, 1, theme_.faint);
        case Kind::TextField: return text_field(widget, control);
        default: return;
        }
    }

private:
    void plate(Rect area, Color color) { canvas_.rect(area, color, {.radius = theme_.radius}); }

    /// One line, made smaller if it would not fit. `place` runs from 0 at the left to 1.
    void write(std::string_view text, Rect area, float place, Color color) {
        TextStyle style = style_of(theme_, color, place);
        if (const float width = canvas_.fonts().measure(text, style).x; width > area.width) {
            style.size = std::max(std::floor(style.size * area.width / width), 1.0F);
        }
        canvas_.text(text, {area.x + area.width * place, area.centre().y}, style);
    }

    void item(const Widget& widget) {
        if (widget.amount != 0) {
            plate(widget.area.inset(3), theme_.focus);
        }
        write(widget.text, widget.area.inset(theme_.padding), 0, theme_.text);
    }

    void scroll_bar(const Widget& list) {
        const auto rows =
            static_cast<float>(list.end - static_cast<size_t>(&list - state_.pool.data()) - 1);
        if (const auto count = static_cast<float>(list.index); count > rows) {
            const Rect room = list.area.inset(6);
            const float length = std::max(room.height * rows / count, 12.0F);
            canvas_.rect({list.area.x + list.area.width - 5,
                          room.y + (room.height - length) * list.amount, 3, length},
                         theme_.faint, {.radius = 1.5F});
        }
    }

    void toggle(Rect control, bool on) {
        const float height = std::round(theme_.height * 0.55F);
        const Rect track{control.x + control.width - 1.8F * height, control.centre().y - height / 2,
                         1.8F * height, height};
        canvas_.rect(track, on ? theme_.accent : theme_.well, {.radius = height / 2});
        canvas_.circle(track.centre() + Vec2{(on ? 0.4F : -0.4F) * height, 0}, height / 2 - 3,
                       on ? theme_.well : theme_.faint);
    }

    void slider(Rect control, float amount) {
        const Vec2 start{control.x, control.centre().y};
        const Vec2 knob = start + Vec2{control.width * amount, 0};
        canvas_.line(start, start + Vec2{control.width, 0}, theme_.well,
                     {.width = 6, .round = true});
        canvas_.line(start, knob, theme_.accent, {.width = 6, .round = true});
        canvas_.circle(knob, theme_.height * 0.2F, theme_.text);
    }

    void choice(Rect control, std::string_view value) {
        const float reach = theme_.text_size / 4;
        for (const float side : {-1.0F, 1.0F}) {
            const Vec2 tip = control.centre() + Vec2{side * control.width / 2, 0};
            canvas_.polyline(
                {tip + Vec2{-side * reach, -reach}, tip, tip + Vec2{-side * reach, reach}},
                theme_.accent, 2);
        }
        write(value, control.inset(2 * reach), 0.5F, theme_.text);
    }

    void text_field(const Widget& field, Rect control) {
        const Rect well{control.x, control.y + 6, control.width, control.height - 12};
        canvas_.rect(well, theme_.well, {.radius = theme_.radius / 2});
        const auto scope = canvas_.scope();
        canvas_.clip(well);
        const TextStyle style = style_of(theme_, theme_.text);
        const Vec2 start = text_start(state_, field, canvas_.fonts());
        if (field.id == state_.focus &&
            (state_.spelling || std::fmod(state_.seconds, 1.0F) < 0.6F)) {
            const Rect caret = canvas_.fonts().caret(
                field.value, std::min(state_.caret, field.value.size()), style);
            canvas_.rect({start.x + caret.x, start.y + caret.y,
                          state_.spelling ? theme_.text_size * 0.7F : 2, caret.height},
                         theme_.accent.faded(state_.spelling ? 0.45F : 1));
        }
        canvas_.text(field.value, start, style);
    }

    const State& state_;
    const Theme& theme_;
    Canvas& canvas_;
};

} // namespace
} // namespace menus

void Menu::draw(Canvas& canvas) const {
    const auto scope = canvas.scope();
    canvas.overlay();
    const Rect frame = Rect::at({}, canvas.size());
    if (state_->theme.veil.a != 0) {
        canvas.rect(frame, state_->theme.veil);
    }
    menus::Painter painter(*state_, canvas);
    for (const menus::Widget& widget : state_->widgets()) {
        if (widget.area.y >= frame.height || widget.area.y + widget.area.height <= 0) {
            continue;
        }
        const auto clipped = canvas.scope();
        canvas.clip(widget.clip);
        painter.paint(widget);
    }
}

} // namespace tenon
