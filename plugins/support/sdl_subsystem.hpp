// A part of SDL, started for as long as this lives. Two plugins may each hold some.
#pragma once

#include <SDL.h>

namespace tenon {

class SdlSubsystem {
public:
    /// Throws SDL's reason.
    explicit SdlSubsystem(Uint32 subsystem);
    ~SdlSubsystem();

    SdlSubsystem(const SdlSubsystem&) = delete;
    SdlSubsystem& operator=(const SdlSubsystem&) = delete;

private:
    Uint32 subsystem_;
};

/// Takes the oldest event whose type lies in a range. The rest stay for their own readers.
bool take_event(SDL_Event& event, Uint32 first_type, Uint32 last_type);

/// The types of joystick and gamepad events.
constexpr Uint32 first_pad_event = SDL_JOYAXISMOTION;
constexpr Uint32 last_pad_event = SDL_FINGERDOWN - 1;

} // namespace tenon
