find_package(glm REQUIRED)

# Apart from the module, so that the tests and the benchmark can look inside.
add_library(voxels_parts STATIC
  net/line.cpp net/replica.cpp net/server.cpp net/trail.cpp
  picture/bake.cpp picture/landscape.cpp picture/mesher.cpp picture/scenery.cpp
  scenes/backdrop.cpp scenes/browser.cpp scenes/game_menu.cpp scenes/hosting.cpp scenes/hud.cpp
  scenes/main_menu.cpp scenes/player.cpp scenes/session.cpp scenes/view.cpp
  world/body.cpp world/terrain.cpp world/world.cpp voxels.cpp)
target_include_directories(voxels_parts PUBLIC .)
target_link_libraries(voxels_parts PUBLIC Tenon::kit glm::glm)
target_compile_options(voxels_parts PRIVATE -g1)

tenon_add_plugin(voxels module.cpp)
target_link_libraries(voxels PRIVATE voxels_parts)
