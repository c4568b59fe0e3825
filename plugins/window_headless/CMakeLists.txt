tenon_needs("libegl-dev" OpenGL_EGL_FOUND)

# EGL's headers only: the library is loaded when a renderer asks for a context.
tenon_add_plugin(window_headless egl_context.cpp window.cpp)
target_include_directories(window_headless PRIVATE ..)
target_include_directories(window_headless SYSTEM PRIVATE ${OPENGL_EGL_INCLUDE_DIRS})
target_link_libraries(window_headless PRIVATE ${CMAKE_DL_LIBS})
