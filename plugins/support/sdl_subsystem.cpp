#include "support/sdl_subsystem.hpp"

#include <tenon/error.hpp>

namespace tenon {

SdlSubsystem::SdlSubsystem(Uint32 subsystem) : subsystem_(subsystem) {
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    if (SDL_InitSubSystem(subsystem) != 0) {
        throw Error(SDL_GetError());
    }
}

SdlSubsystem::~SdlSubsystem() {
    SDL_QuitSubSystem(subsystem_);
    if (SDL_WasInit(0) == 0) {
        SDL_Quit();
    }
}

bool take_event(SDL_Event& event, Uint32 first_type, Uint32 last_type) {
    return SDL_PeepEvents(&event, 1, SDL_GETEVENT, first_type, last_type) == 1;
}

} // namespace tenon
