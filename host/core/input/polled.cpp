#include "core/input/polled.hpp"

#include <algorithm>
#include <cmath>
#include <span>

namespace tenon::host {
namespace {

void forget_edges(std::span<tenon_switch> switches) {
    for (tenon_switch& state : switches) {
        state &= TENON_HELD;
    }
}

} // namespace

void set_switch(tenon_switch& state, bool held) {
    if (held != ((state & TENON_HELD) != 0)) {
        state ^= TENON_HELD;
        state |= held ? TENON_PRESSED : TENON_RELEASED;
    }
}

float beyond_dead_zone(float deflection, float dead_zone) {
    return std::clamp((deflection - dead_zone) / (1 - dead_zone), 0.0F, 1.0F);
}

Polled::Polled(float dead_zone) : dead_zone_(dead_zone) {
    state_.size = sizeof(state_);
    state_.focused = true;
}

void Polled::begin_tick() {
    forget_edges(state_.keys);
    forget_edges(state_.mouse);
    for (tenon_pad_state& pad : state_.pads) {
        forget_edges(pad.buttons);
    }
    state_.pointer_dx = state_.pointer_dy = state_.wheel_dx = state_.wheel_dy = 0;
}

void Polled::apply(const tenon_event& event, bool handled) {
    const auto press_or_release = [&](tenon_switch& state, bool down) {
        if (!down || !handled) {
            set_switch(state, down);
        }
    };
    switch (event.type) {
    case KeyDown::type:
    case KeyUp::type: {
        const auto key = unwrap<KeyDown>(event);
        state_.mods = key.mods.bits;
        if (!key.repeat) {
            press_or_release(state_.keys[static_cast<size_t>(key.key)],
                             event.type == KeyDown::type);
        }
        break;
    }
    case MouseDown::type:
    case MouseUp::type: {
        const auto click = unwrap<MouseDown>(event);
        state_.pointer_x = click.position.x;
        state_.pointer_y = click.position.y;
        press_or_release(state_.mouse[static_cast<size_t>(click.button)],
                         event.type == MouseDown::type);
        break;
    }
    case MouseMove::type: {
        const auto move = unwrap<MouseMove>(event);
        state_.pointer_x = move.position.x;
        state_.pointer_y = move.position.y;
        state_.pointer_dx += handled ? 0 : move.delta.x;
        state_.pointer_dy += handled ? 0 : move.delta.y;
        break;
    }
    case Wheel::type:
        state_.wheel_dx += handled ? 0 : unwrap<Wheel>(event).delta.x;
        state_.wheel_dy += handled ? 0 : unwrap<Wheel>(event).delta.y;
        break;
    case GamepadDown::type:
    case GamepadUp::type: {
        const auto [pad, button] = unwrap<GamepadDown>(event);
        press_or_release(state_.pads[pad].buttons[static_cast<size_t>(button)],
                         event.type == GamepadDown::type);
        break;
    }
    case GamepadAxis::type: move_axis(unwrap<GamepadAxis>(event), handled); break;
    case GamepadConnected::type:
    case GamepadDisconnected::type:
        state_.pads[unwrap<GamepadConnected>(event).pad].connected =
            event.type == GamepadConnected::type;
        break;
    case MouseEnter::type:
    case MouseLeave::type: state_.hovered = event.type == MouseEnter::type; break;
    case FocusGained::type:
    case FocusLost::type: state_.focused = event.type == FocusGained::type; break;
    case Minimized::type:
    case Restored::type: state_.minimized = event.type == Minimized::type; break;
    default: break;
    }
}

void Polled::move_axis(GamepadAxis event, bool handled) {
    const auto index = static_cast<size_t>(event.axis);
    auto& raw = raw_axes_[event.pad];
    bool& taken = taken_axes_[event.pad][index];
    taken = std::abs(event.value) > dead_zone_ && (taken || handled);
    raw[index] = taken || handled ? 0 : event.value;

    const std::span axes(state_.pads[event.pad].axes);
    if (event.axis >= PadAxis::LeftTrigger) {
        axes[index] = beyond_dead_zone(raw[index], dead_zone_);
        return;
    }
    // A round dead zone, so that a stick's direction is kept.
    const size_t x = index - index % 2;
    const float length = std::hypot(raw[x], raw[x + 1]);
    const float factor = length > 0 ? beyond_dead_zone(length, dead_zone_) / length : 0;
    axes[x] = raw[x] * factor;
    axes[x + 1] = raw[x + 1] * factor;
}

} // namespace tenon::host
