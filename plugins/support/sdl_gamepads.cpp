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
            sink.push_either<GamepadDown, GamepadUp>(event.cbutton.state == SDL_PRESSED,
                                                     static_cast<uint32_t>(event.cbutton.which),
                                                     PadButton{event.cbutton.button});
            break;
        case SDL_CONTROLLERAXISMOTION:
            sink.push(GamepadAxis{static_cast<uint32_t>(event.caxis.which),
                                  PadAxis{event.caxis.axis},
                                  static_cast<float>(event.caxis.value) / SDL_JOYSTICK_AXIS_MAX});
            break;
        default: break;
        }
    }
}

void SdlGamepads::connect(int device_index, Sink sink) {
    if (Controller opened{SDL_GameControllerOpen(device_index), SDL_GameControllerClose}) {
        const SDL_JoystickID id = SDL_JoystickGetDeviceInstanceID(device_index);
        controllers_.try_emplace(id, std::move(opened));
        sink.push(GamepadConnected{static_cast<uint32_t>(id)});
    }
}

} // namespace tenon
