find_package(Boost 1.74 REQUIRED CONFIG)
find_package(OpenGL REQUIRED COMPONENTS OpenGL GLX)
find_package(SDL2 REQUIRED)
find_package(SFML 2.5 REQUIRED COMPONENTS graphics)
find_package(X11 REQUIRED)
find_package(glfw3 3.3 REQUIRED)
pkg_check_modules(ALLEGRO REQUIRED IMPORTED_TARGET
  allegro-5 allegro_font-5 allegro_image-5 allegro_primitives-5 allegro_ttf-5)
pkg_check_modules(SDL_TTF REQUIRED IMPORTED_TARGET SDL2_ttf)

set(TENON_PLUGIN_DIR "${PROJECT_BINARY_DIR}/bench")
set(CMAKE_LIBRARY_OUTPUT_DIRECTORY "${TENON_PLUGIN_DIR}")
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${TENON_PLUGIN_DIR}")

# Every contender moves the same sprites, and is timed, by this one library.
add_library(scene SHARED
  common/clock.cpp common/paintings.cpp game/world.cpp graphics/content.cpp sprites/images.cpp
  sprites/scene.cpp)
target_include_directories(scene PUBLIC .)
target_compile_definitions(scene PRIVATE DEJAVU_DIR="${TENON_DEJAVU_DIR}")
set_target_properties(scene PROPERTIES CXX_VISIBILITY_PRESET default)
target_link_libraries(scene PRIVATE Tenon::kit OpenGL::OpenGL OpenGL::GLX PNG::PNG X11::X11 fmt::fmt)

foreach(group sprites game graphics)
  tenon_add_plugin(${group}_cpp ${group}/tenon.cpp)
  target_link_libraries(${group}_cpp PRIVATE scene)
  add_executable(${group}_sdl ${group}/sdl.cpp)
  target_link_libraries(${group}_sdl PRIVATE scene SDL2::SDL2)
  add_executable(${group}_sfml ${group}/sfml.cpp)
  target_link_libraries(${group}_sfml PRIVATE scene sfml-graphics)
  add_executable(${group}_allegro ${group}/allegro.cpp)
  target_link_libraries(${group}_allegro PRIVATE scene PkgConfig::ALLEGRO)
endforeach()
target_link_libraries(game_sdl PRIVATE PkgConfig::SDL_TTF)
foreach(group sprites game)
  tenon_add_plugin(${group}_c ${group}/tenon.c)
  target_link_libraries(${group}_c PRIVATE scene)
endforeach()

tenon_add_plugin(events_cpp events/tenon.cpp)
tenon_add_plugin(events_c events/tenon.c)
add_executable(events_peers events/peers.cpp)
target_link_libraries(events_peers PRIVATE Boost::headers SDL2::SDL2)

foreach(library sdl glfw sfml)
  add_executable(bare_${library} loop/bare_${library}.cpp)
  target_link_libraries(bare_${library} PRIVATE OpenGL::OpenGL PNG::PNG)
endforeach()
target_link_libraries(bare_sdl PRIVATE SDL2::SDL2)
target_link_libraries(bare_glfw PRIVATE glfw)
target_link_libraries(bare_sfml PRIVATE sfml-window)

tenon_add_plugin(scale_cpp scale/tenon.cpp)
target_link_libraries(scale_cpp PRIVATE scene Tenon::kit)

add_executable(soak soak/soak.cpp)
target_link_libraries(soak PRIVATE tenon_core)

add_executable(physics_broad_phase physics/broad_phase.cpp)
target_link_libraries(physics_broad_phase PRIVATE Tenon::kit)

tenon_add_plugin(crowd reload/crowd.cpp)
target_link_libraries(crowd PRIVATE Tenon::kit)

foreach(job IN ITEMS crowd meshing)
  tenon_add_plugin(voxels_${job} voxels/${job}.cpp)
  target_link_libraries(voxels_${job} PRIVATE voxels_parts fmt::fmt)
endforeach()

tenon_add_plugin(sweep_cpp sweep/kit.cpp sweep/module.cpp sweep/services.cpp)
target_link_libraries(sweep_cpp PRIVATE Tenon::kit)
tenon_add_plugin(sweep_c sweep/services.c)
