# Code that several backends compile in. It is no plugin, and shares nothing at run time.

add_library(tenon_asset_support STATIC asset_file.cpp)
target_include_directories(tenon_asset_support PUBLIC ..)
target_link_libraries(tenon_asset_support PUBLIC Tenon::api fmt::fmt)

if(X11_FOUND AND X11_Xi_FOUND AND X11_xkbcommon_FOUND)
    add_library(tenon_x11_support STATIC x11_clipboard.cpp x11_connection.cpp x11_desktop.cpp
        x11_frame.cpp x11_keyboard.cpp x11_pointer.cpp x11_raw_motion.cpp)
    target_include_directories(tenon_x11_support PUBLIC ..)
    target_link_libraries(tenon_x11_support PUBLIC Tenon::api X11::X11 PRIVATE X11::Xi X11::xkbcommon)
endif()

if(SDL2_FOUND)
    add_library(tenon_sdl_support STATIC sdl_gamepads.cpp sdl_subsystem.cpp)
    target_include_directories(tenon_sdl_support PUBLIC ..)
    target_link_libraries(tenon_sdl_support PUBLIC Tenon::api SDL2::SDL2)
endif()
