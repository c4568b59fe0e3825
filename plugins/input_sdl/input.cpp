// SDL's gamepads, beside any window.

#include "support/sdl_gamepads.hpp"

TENON_PLUGIN(tenon::SdlGamepads, tenon::AsInput)
