#include "core/input/binding.hpp"

#include "core/events/built_in.hpp"
#include "core/names.hpp"

#include <algorithm>
#include <cmath>

namespace tenon::host {
namespace {

using Device = Binding::Device;

template <class Enum> Binding make(Device device, Enum code, bool negative = false) {
    return {device, static_cast<uint8_t>(code), negative};
}

std::vector<Binding> every_binding(std::optional<uint8_t> slot) {
    std::vector<Binding> all;
    all.reserve(TENON_KEY_LIMIT);
    for (const auto& [button, name] : names<PadButton>) {
        all.push_back(make(Device::PadButton, button));
    }
    for (const auto& [axis, name] : names<PadAxis>) {
        all.push_back(make(Device::PadAxis, axis));
        if (axis < PadAxis::LeftTrigger) {
            all.push_back(make(Device::PadAxis, axis, true));
        }
    }
    for (Binding& binding : all) {
        binding.slot = slot;
    }
    for (const auto& [button, name] : names<MouseButton>) {
        all.push_back(make(Device::Mouse, button));
    }
    for (const auto& [key, name] : names<Key>) {
        all.push_back(make(Device::Key, key));
    }
    return all;
}

float held(tenon_switch state) {
    return (state & TENON_HELD) != 0 ? 1 : 0;
}

} // namespace

Binding Binding::parse(std::string_view text) {
    std::optional<uint8_t> slot;
    if (text.size() > 3 && text[3] >= '0' && text[3] < '0' + int{TENON_MAX_PADS}) {
        slot = static_cast<uint8_t>(text[3] - '0');
    }
    std::vector<std::string> known;
    for (const Binding& binding : every_binding(slot)) {
        if (same_name(known.emplace_back(binding.text()), text)) {
            return binding;
        }
    }
    throw failure("unknown binding \"{}\".{}", text, did_you_mean(text, known));
}

std::optional<Binding> Binding::pressed_by(const tenon_event& event) {
    switch (find_built_in(event) != nullptr ? event.type : 0) {
    case KeyDown::type:
        if (const auto down = unwrap<KeyDown>(event); !down.repeat) {
            return make(Device::Key, down.key);
        }
        return std::nullopt;
    case MouseDown::type: return make(Device::Mouse, unwrap<MouseDown>(event).button);
    case GamepadDown::type: return make(Device::PadButton, unwrap<GamepadDown>(event).button);
    case GamepadAxis::type:
        if (const auto push = unwrap<GamepadAxis>(event); std::abs(push.value) >= 0.5F) {
            return make(Device::PadAxis, push.axis, push.value < 0);
        }
        return std::nullopt;
    default: return std::nullopt;
    }
}

std::string Binding::text() const {
    const std::string pad = slot ? fmt::format("pad{}", *slot) : "pad";
    switch (device) {
    case Device::Key: return std::string(name_of(Key{code}));
    case Device::Mouse: return fmt::format("mouse:{}", name_of(MouseButton{code}));
    case Device::PadButton: return fmt::format("{}:{}", pad, name_of(PadButton{code}));
    case Device::PadAxis: break;
    }
    const char* direction = negative ? "-" : "+";
    return fmt::format("{}:{}{}", pad, name_of(PadAxis{code}),
                       PadAxis{code} < PadAxis::LeftTrigger ? direction : "");
}

float Binding::value(const Polled& polled, float dead_zone) const {
    const tenon_input_state& state = polled.state();
    if (device == Device::Key || device == Device::Mouse) {
        return held(device == Device::Key ? state.keys[code] : state.mouse[code]);
    }
    float strongest = 0;
    for (size_t pad = slot.value_or(0); pad <= slot.value_or(TENON_MAX_PADS - 1); ++pad) {
        if (device == Device::PadButton) {
            strongest = std::max(strongest, held(state.pads[pad].buttons[code]));
        } else {
            const float raw = polled.raw_axis(pad, code);
            strongest = std::max(strongest, beyond_dead_zone(negative ? -raw : raw, dead_zone));
        }
    }
    return strongest;
}

} // namespace tenon::host
