# Apart from the module, so that the tests can look inside a game.
add_library(asteroids_scenes STATIC
  body.cpp game_over.cpp menus.cpp options.cpp play.cpp rock.cpp ship.cpp space.cpp)
target_link_libraries(asteroids_scenes PUBLIC Tenon::kit)
target_compile_options(asteroids_scenes PRIVATE -g1)

tenon_add_plugin(asteroids asteroids.cpp)
target_link_libraries(asteroids PRIVATE asteroids_scenes)
