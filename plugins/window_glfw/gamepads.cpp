#include "gamepads.hpp"

#include "support/advice.hpp"

namespace tenon::glfw {
namespace {

/// In the order of GLFW_GAMEPAD_BUTTON_*. Its axes stand in the same order as Tenon's.
constexpr std::array<PadButton, GLFW_GAMEPAD_BUTTON_LAST + 1> pad_buttons{
    PadButton::South,        PadButton::East,          PadButton::West,       PadButton::North,
    PadButton::LeftShoulder, PadButton::RightShoulder, PadButton::Back,       PadButton::Start,
    PadButton::Guide,        PadButton::LeftStick,     PadButton::RightStick, PadButton::DpadUp,
    PadButton::DpadRight,    PadButton::DpadDown,      PadButton::DpadLeft,
};

} // namespace

void Gamepads::poll(Sink sink) {
    for (uint32_t pad = 0; pad <= GLFW_JOYSTICK_LAST; ++pad) {
        GLFWgamepadstate state;
        if (glfwGetGamepadState(static_cast<int>(pad), &state) == GLFW_FALSE) {
            sink.push(GamepadDisconnected{pad});
            report_if_unknown(pad);
            continue;
        }
        sink.push(GamepadConnected{pad});
        for (size_t i = 0; i < pad_buttons.size(); ++i) {
            sink.push_either<GamepadDown, GamepadUp>(state.buttons[i] == GLFW_PRESS, pad,
                                                     pad_buttons[i]);
        }
        for (const auto& [axis, name] : names<PadAxis>) {
            const float value = state.axes[static_cast<size_t>(axis)];
            // GLFW's triggers rest at -1.
            sink.push(
                GamepadAxis{pad, axis, axis < PadAxis::LeftTrigger ? value : (value + 1) / 2});
        }
    }
}

void Gamepads::report_if_unknown(uint32_t pad) {
    // GLFW takes touchpads and the like for joysticks too, but they have few buttons.
    constexpr int fewest_buttons = 10;
    int buttons = 0;
    glfwGetJoystickButtons(static_cast<int>(pad), &buttons);
    const char* name =
        buttons >= fewest_buttons ? glfwGetJoystickName(static_cast<int>(pad)) : nullptr;
    if (name != nullptr && !reported_[pad]) {
        host_.warn(unknown_pad("GLFW", name));
    }
    reported_[pad] = name != nullptr;
}

} // namespace tenon::glfw
