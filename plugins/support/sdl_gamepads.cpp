#include "support/sdl_gamepads.hpp"

namespace tenon {

// SDL's buttons and axes stand in the same order as Tenon's.
static_assert(int{SDL_CONTROLLER_BUTTON_DPAD_RIGHT} == int{TENON_PAD_DPAD_RIGHT});
static_assert(int{SDL_CONTROLLER_AXIS_TRIGGERRIGHT} == int{TENON_AXIS_RIGHT_TRIGGER});

SdlGamepads::SdlGamepads() {
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    SDL_SetHint(SDL_HINT_GAMECONTROLLER_USE_BUTTON_LABELS, "0"); // By position, on Nintendo's too.
}

void SdlGamepads::poll(Sink sink) {
    SDL_GameControllerUpdate();
    for (SDL_Event event; take_event(event, first_pad_event, last_pad_event);) {
        switch (event.type) {
        case SDL_CONTROLLERDEVICEADDED: connect(event.cdevice.which, sink); break;
        case SDL_CONTROLLERDEVICEREMOVED:
            controllers_.erase(event.cdevice.which);
            sink.push(GamepadDisconnected{static_cast<uint32_t>(event.cdevice.which)});
            break;
        case SDL_CONTROLLERBUTTONDOWN:
        case SDL_CONTROLLERBUTTONUP:
            // The host releases an unplugged pad's buttons, in the same order for every library.
            if (SDL_GameControllerGetAttached(
                    SDL_GameControllerFromInstanceID(event.cbutton.which)) == SDL_TRUE) {
                sink.push_either<GamepadDown, GamepadUp>(event.cbutton.state == SDL_PRESSED,
                                                         static_cast<uint32_t>(event.cbutton.which),
                                                         PadButton{event.cbutton.button});
            }
            break;
        default: break;
        }
    }
    // SDL 2.26 has no event for a stick that was held at the start, nor for a trigger's first move
    // if that is to about half way.
    for (const auto& [id, controller] : controllers_) {
        for (const auto& [axis, name] : names<PadAxis>) {
            const float value = SDL_GameControllerGetAxis(
                controller.get(), static_cast<SDL_GameControllerAxis>(axis));
            sink.push(GamepadAxis{static_cast<uint32_t>(id), axis, value / SDL_JOYSTICK_AXIS_MAX});
        }
    }
}

void SdlGamepads::connect(int device_index, Sink sink) {
    if (Controller opened{SDL_GameControllerOpen(device_index), SDL_GameControllerClose}) {
        const SDL_JoystickID id = SDL_JoystickGetDeviceInstanceID(device_index);
        controllers_.try_emplace(id, std::move(opened));
        SDL_GameControllerUpdate(); // Until then, its triggers read as half pressed.
        sink.push(GamepadConnected{static_cast<uint32_t>(id)});
    }
}

} // namespace tenon
