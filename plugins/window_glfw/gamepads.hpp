// GLFW's gamepads, as Tenon's events.
#pragma once

#include <tenon/input.hpp>

#include <GLFW/glfw3.h>

#include <bitset>

namespace tenon::glfw {

class Gamepads {
public:
    explicit Gamepads(Host host) : host_(host) {}

    /// Pushes every pad's whole state. The host keeps what has changed.
    void poll(Sink sink);

private:
    void report_if_unknown(uint32_t pad);

    Host host_;
    std::bitset<GLFW_JOYSTICK_LAST + 1> reported_;
};

} // namespace tenon::glfw
