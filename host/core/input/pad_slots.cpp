#include "core/input/pad_slots.hpp"

#include "core/report.hpp"

#include <cmath>
#include <utility>

namespace tenon::host {

void PadSlots::forward(size_t source, const tenon_event& event) {
    const uint32_t device = unwrap<GamepadConnected>(event).pad; // Each payload starts with it.
    for (uint32_t slot = 0; slot < slots_.size(); ++slot) {
        if (auto& pad = slots_[slot]; pad && pad->source == source && pad->device == device) {
            update(slot, *pad, event);
            return;
        }
    }
    if (event.type == GamepadConnected::type) {
        connect(source, device);
    }
}

void PadSlots::drop(size_t source) {
    for (const std::optional<Pad>& pad : slots_) {
        if (pad && pad->source == source) {
            forward(source, wrap(GamepadDisconnected{pad->device}));
        }
    }
}

void PadSlots::connect(size_t source, uint32_t device) {
    for (uint32_t slot = 0; slot < slots_.size(); ++slot) {
        if (!slots_[slot]) {
            slots_[slot] = Pad{source, device};
            bus_->post_input(wrap(GamepadConnected{slot}));
            return;
        }
    }
    if (!std::exchange(has_overflowed_, true)) {
        warn("a gamepad is ignored, as {} are connected. Unplug one.", slots_.size());
    }
}

void PadSlots::update(uint32_t slot, Pad& pad, const tenon_event& event) {
    if (event.type == GamepadDisconnected::type) {
        slots_[slot].reset();
        bus_->post_input(wrap(GamepadDisconnected{slot}));
    } else if (event.type == GamepadAxis::type) {
        const auto [device, axis, value] = unwrap<GamepadAxis>(event);
        // The libraries scale axes a little differently, and agree to a thousandth.
        const float rounded = std::round(value * 1000) / 1000;
        const auto index = static_cast<size_t>(axis);
        if (index < pad.axes.size() && std::exchange(pad.axes[index], rounded) != rounded) {
            bus_->post_input(wrap(GamepadAxis{slot, axis, rounded}));
        }
    } else if (event.type != GamepadConnected::type) {
        const PadButton button = unwrap<GamepadDown>(event).button;
        const bool down = event.type == GamepadDown::type;
        const auto index = static_cast<size_t>(button);
        if (index < pad.buttons.size() && std::exchange(pad.buttons[index], down) != down) {
            bus_->post_input(down ? wrap(GamepadDown{slot, button})
                                  : wrap(GamepadUp{slot, button}));
        }
    }
}

} // namespace tenon::host
