cmake_minimum_required(VERSION 3.25)
project(window_xlib VERSION 1.0 LANGUAGES C)

find_package(Tenon REQUIRED)
find_package(X11 REQUIRED)
find_package(OpenGL REQUIRED COMPONENTS GLX)

tenon_add_plugin(window_xlib plugin.c window.c context.c input.c keyboard.c pointer.c)
target_link_libraries(window_xlib PRIVATE X11::X11 OpenGL::GLX)
