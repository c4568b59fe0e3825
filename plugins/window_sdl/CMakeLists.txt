tenon_needs("libsdl2-dev, libx11-dev, libxi-dev and libxkbcommon-dev"
    SDL2_FOUND X11_Xi_FOUND X11_xkbcommon_FOUND)

tenon_add_plugin(window_sdl events.cpp window.cpp)
target_link_libraries(window_sdl PRIVATE tenon_sdl_support tenon_x11_support)
