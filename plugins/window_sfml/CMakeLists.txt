find_package(SFML 2.5 QUIET COMPONENTS window)
tenon_needs("libsfml-dev, libglx-dev, libopengl-dev, libxrandr-dev, libxi-dev and libxkbcommon-dev"
    SFML_FOUND OpenGL_GLX_FOUND OPENGL_opengl_LIBRARY X11_Xrandr_FOUND X11_Xi_FOUND X11_xkbcommon_FOUND)

tenon_add_plugin(window_sfml events.cpp gamepads.cpp typing.cpp window.cpp x11_tap.cpp)
target_link_libraries(window_sfml PRIVATE sfml-window OpenGL::GLX X11::xkbcommon X11::Xrandr tenon_x11_support)
