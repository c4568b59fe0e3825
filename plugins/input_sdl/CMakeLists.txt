tenon_needs("libsdl2-dev" SDL2_FOUND)

tenon_add_plugin(input_sdl input.cpp)
target_link_libraries(input_sdl PRIVATE tenon_sdl_support)
