// GLFW's gamepads, as Tenon's events.
#pragma once

#include <tenon/input.hpp>

namespace tenon::glfw {

/// Pushes every pad's whole state. The host keeps what has changed.
void poll_gamepads(Sink sink);

} // namespace tenon::glfw
