find_package(SFML 2.5 QUIET COMPONENTS window)
tenon_needs("libsfml-dev, libglx-dev, libxrandr-dev, libxi-dev and libxkbcommon-dev"
    SFML_FOUND OpenGL_GLX_FOUND X11_Xrandr_FOUND X11_Xi_FOUND X11_xkbcommon_FOUND)

tenon_add_plugin(window_sfml events.cpp gamepads.cpp typing.cpp window.cpp x11_tap.cpp)
# The target OpenGL::GLX would add libOpenGL, which many desktops lack.
target_link_libraries(window_sfml PRIVATE
  sfml-window "${OPENGL_glx_LIBRARY}" X11::xkbcommon X11::Xrandr tenon_x11_support)
