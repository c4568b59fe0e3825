#include "gamepads.hpp"

#include "support/advice.hpp"

namespace tenon::sfml {
namespace {

using Joystick = sf::Joystick;

constexpr unsigned microsoft = 0x045e;
constexpr unsigned sony = 0x054c;

/// The joystick's button for each PadButton, in order. Most pads have a hat in place of the last
/// four, and so no buttons with those numbers.
constexpr std::array xbox_buttons{0, 1, 2, 3, 6, 8, 7, 9, 10, 4, 5, 13, 14, 11, 12};
constexpr std::array playstation_buttons{0, 1, 3, 2, 8, 10, 9, 11, 12, 4, 5, 13, 14, 15, 16};

/// The joystick's axis for each PadAxis, in order.
constexpr std::array axes{Joystick::X, Joystick::Y, Joystick::U,
                          Joystick::V, Joystick::Z, Joystick::R};

float position(unsigned index, Joystick::Axis axis) {
    return Joystick::getAxisPosition(index, axis) / 100;
}

bool hat_presses(unsigned index, PadButton button) {
    switch (button) {
    case PadButton::DpadUp: return position(index, Joystick::PovY) < -0.5F;
    case PadButton::DpadDown: return position(index, Joystick::PovY) > 0.5F;
    case PadButton::DpadLeft: return position(index, Joystick::PovX) < -0.5F;
    case PadButton::DpadRight: return position(index, Joystick::PovX) > 0.5F;
    default: return false;
    }
}

} // namespace

void Gamepads::poll(Sink sink) {
    for (unsigned index = 0; index < pads_.size(); ++index) {
        Pad& pad = pads_[index];
        pad = !Joystick::isConnected(index) ? Pad{} : pad.seen ? pad : identify(index);
        sink.push_either<GamepadConnected, GamepadDisconnected>(pad.buttons != nullptr, index);
        if (pad.buttons == nullptr) {
            continue;
        }
        for (const auto& [button, name] : names<PadButton>) {
            const auto number = static_cast<unsigned>((*pad.buttons)[static_cast<size_t>(button)]);
            const bool down =
                Joystick::isButtonPressed(index, number) || hat_presses(index, button);
            sink.push_either<GamepadDown, GamepadUp>(down, index, button);
        }
        for (const auto& [axis, name] : names<PadAxis>) {
            const float value = position(index, axes[static_cast<size_t>(axis)]);
            // SFML's triggers rest at -100.
            sink.push(
                GamepadAxis{index, axis, axis < PadAxis::LeftTrigger ? value : (value + 1) / 2});
        }
    }
}

Gamepads::Pad Gamepads::identify(unsigned index) const {
    const Joystick::Identification id = Joystick::getIdentification(index);
    // Over Bluetooth an Xbox pad has another layout, with triggers that SFML cannot read.
    if (Joystick::hasAxis(index, Joystick::V) &&
        (id.vendorId == microsoft || id.vendorId == sony)) {
        return {true, id.vendorId == sony ? &playstation_buttons : &xbox_buttons};
    }
    host_.warn(unknown_pad("SFML", id.name.toAnsiString()));
    return {true, nullptr};
}

} // namespace tenon::sfml
