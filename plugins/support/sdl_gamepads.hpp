// SDL's gamepads, as Tenon's events.
#pragma once

#include "support/sdl_subsystem.hpp"

#include <tenon/input.hpp>

#include <map>
#include <memory>

namespace tenon {

class SdlGamepads {
public:
    static constexpr uint32_t input_capabilities =
        TENON_INPUT_GAMEPADS | TENON_INPUT_GAMEPAD_DATABASE;

    SdlGamepads();

    void poll(Sink sink);

private:
    using Controller = std::unique_ptr<SDL_GameController, void (*)(SDL_GameController*)>;

    void connect(int device_index, Sink sink);

    SdlSubsystem subsystem_{SDL_INIT_GAMECONTROLLER};
    std::map<SDL_JoystickID, Controller> controllers_;
};

} // namespace tenon
