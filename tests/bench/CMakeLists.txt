find_package(Boost 1.74 REQUIRED CONFIG)
find_package(OpenGL REQUIRED COMPONENTS OpenGL GLX)
find_package(SDL2 REQUIRED)
find_package(SFML 2.5 REQUIRED COMPONENTS graphics)
find_package(X11 REQUIRED)
find_package(glfw3 3.3 REQUIRED)
pkg_check_modules(ALLEGRO REQUIRED IMPORTED_TARGET allegro-5 allegro_image-5)

set(TENON_PLUGIN_DIR "${PROJECT_BINARY_DIR}/bench")
set(CMAKE_LIBRARY_OUTPUT_DIRECTORY "${TENON_PLUGIN_DIR}")
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${TENON_PLUGIN_DIR}")

# Every contender moves the same sprites, and is timed, by this one library.
add_library(scene SHARED sprites/images.cpp sprites/scene.cpp)
set_target_properties(scene PROPERTIES CXX_VISIBILITY_PRESET default)
target_link_libraries(scene PRIVATE Tenon::kit OpenGL::OpenGL OpenGL::GLX PNG::PNG X11::X11 fmt::fmt)

tenon_add_plugin(sprites_cpp sprites/tenon.cpp)
target_link_libraries(sprites_cpp PRIVATE scene)
tenon_add_plugin(sprites_c sprites/tenon.c)
target_link_libraries(sprites_c PRIVATE scene)

add_executable(sprites_sdl sprites/sdl.cpp)
target_link_libraries(sprites_sdl PRIVATE scene SDL2::SDL2)
add_executable(sprites_sfml sprites/sfml.cpp)
target_link_libraries(sprites_sfml PRIVATE scene sfml-graphics)
add_executable(sprites_allegro sprites/allegro.cpp)
target_link_libraries(sprites_allegro PRIVATE scene PkgConfig::ALLEGRO)

tenon_add_plugin(events_cpp events/tenon.cpp)
tenon_add_plugin(events_c events/tenon.c)
add_executable(events_peers events/peers.cpp)
target_link_libraries(events_peers PRIVATE Boost::headers SDL2::SDL2)

add_executable(bare_glfw footprint/bare_glfw.cpp)
target_link_libraries(bare_glfw PRIVATE glfw OpenGL::OpenGL PNG::PNG)

add_executable(physics_broad_phase physics/broad_phase.cpp)
target_link_libraries(physics_broad_phase PRIVATE Tenon::kit)
