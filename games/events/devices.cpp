#include "devices.hpp"

#include "colors.hpp"

#include <algorithm>
#include <span>

namespace events {

using namespace tenon;

namespace {

constexpr RectStyle rounded{.radius = 4};

constexpr Vec2 size{120, 18};
constexpr Vec2 pitch{124, 21};
constexpr Vec2 origin{364, 12};
constexpr size_t columns = 5;

/// The corner of a lamp, in a group that starts this far down.
Vec2 place(size_t index, float top) {
    const size_t row = index / columns;
    return origin + Vec2{static_cast<float>(index % columns) * pitch.x,
                         top + static_cast<float>(row) * pitch.y};
}

void caption(Canvas& canvas, Rect area, std::string_view text) {
    canvas.text(text, area.centre(), {.size = 12, .color = ink, .origin = centre});
}

} // namespace

void Devices::Lamp::set(std::string_view text, bool on) {
    label = text;
    glow = on ? 1 : std::max(glow - 0.08F, 0.0F);
}

void Devices::Lamp::draw(Canvas& canvas, Rect area) const {
    canvas.rect(area, dim, rounded);
    canvas.rect(area, lit.faded(glow), rounded);
    caption(canvas, area, label);
}

void Devices::poll(const Input& input) {
    for (size_t i = 0; const auto& [key, name] : names<Key>) {
        keys_[i++].set(input.key_label(key), input.held(key) || input.pressed(key));
    }
    for (size_t i = 0; const auto& [button, name] : names<MouseButton>) {
        buttons_[i++].set(name, input.held(button) || input.pressed(button));
    }
    const Pad pad = input.pad();
    for (size_t i = 0; const auto& [button, name] : names<PadButton>) {
        pad_buttons_[i++].set(name, pad.held(button) || pad.pressed(button));
    }
    for (size_t i = 0; const auto& [axis, name] : names<PadAxis>) {
        axes_[i++] = pad.axis(axis);
    }
    flags_[0].set("shift", input.mods().shift());
    flags_[1].set("control", input.mods().control());
    flags_[2].set("alt", input.mods().alt());
    flags_[3].set("meta", input.mods().meta());
    flags_[4].set("focused", input.focused());
    flags_[5].set("hovered", input.hovered());
    flags_[6].set("pad connected", pad.connected());
    pointer_ = input.pointer();
}

void Devices::draw(Canvas& canvas) const {
    float top = 0;
    const auto group = [&](std::string_view title, std::span<const Lamp> lamps) {
        canvas.text(title, place(0, top - 2), {.size = 13, .color = ink});
        for (size_t i = 0; i < lamps.size(); ++i) {
            lamps[i].draw(canvas, Rect::at(place(i, top + 16), size));
        }
        top = place(lamps.size() + columns - 1, top + 24).y - origin.y;
    };
    group("keys", keys_);
    group("mouse", buttons_);
    group("state", flags_);
    group("gamepad", pad_buttons_);
    for (size_t i = 0; const float value : axes_) {
        const Rect area = Rect::at(place(i, top - 8), size);
        canvas.rect(area, dim, rounded);
        canvas.rect({area.centre().x, area.y, value * area.width / 2, area.height}, lit);
        caption(canvas, area, names<PadAxis>[i++].name);
    }
    canvas.circle(pointer_, 8, ink, {.outline = 2});
}

} // namespace events
