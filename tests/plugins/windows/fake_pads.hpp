// The files that stand in for gamepads. With fake_pads.so preloaded, the folder that FAKE_PADS
// names is /dev/input. Each eventN or jsN there is a PadModel, and then the driver's events.
#pragma once

#include <linux/joystick.h>

#include <array>

namespace tenon::test {

struct PadModel {
    std::array<char, 64> name{};
    input_id id{};
    int stick_minimum = 0;
    int stick_maximum = 0;
    std::array<int, 16> buttons{}; ///< In rising order, and then zeros.
};

/// Those of Linux's drivers for Xbox and PlayStation pads alike.
inline constexpr std::array pad_axes{ABS_X,  ABS_Y,  ABS_Z,     ABS_RX,
                                     ABS_RY, ABS_RZ, ABS_HAT0X, ABS_HAT0Y};

/// An axis's range, and its value at rest.
inline input_absinfo describe_axis(const PadModel& model, int axis) {
    const bool trigger = axis == ABS_Z || axis == ABS_RZ;
    const bool hat = axis >= ABS_HAT0X;
    input_absinfo info{};
    info.minimum = trigger ? 0 : hat ? -1 : model.stick_minimum;
    info.maximum = trigger ? 255 : hat ? 1 : model.stick_maximum;
    info.value = trigger || hat ? 0 : (info.minimum + info.maximum + 1) / 2;
    return info;
}

} // namespace tenon::test
