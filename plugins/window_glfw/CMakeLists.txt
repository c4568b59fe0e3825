find_package(glfw3 3.3 QUIET)
tenon_needs("libglfw3-dev, libx11-dev, libxi-dev and libxkbcommon-dev"
    glfw3_FOUND X11_Xi_FOUND X11_xkbcommon_FOUND)

tenon_add_plugin(window_glfw events.cpp gamepads.cpp window.cpp)
target_compile_definitions(window_glfw PRIVATE GLFW_INCLUDE_NONE)
target_link_libraries(window_glfw PRIVATE glfw tenon_x11_support)
