# Plugins that are sound until the variable FAULT names a way to break.
foreach(kind game input renderer service window)
  tenon_add_plugin(${kind}_faulty fixtures/${kind}.c)
  list(APPEND fixtures ${kind}_faulty)
endforeach()
tenon_add_plugin(thrower fixtures/thrower.cpp)
tenon_add_plugin(game_zoned fixtures/zoned.cpp)

# Libraries that tenon_add_plugin() would not build.
add_library(leaky MODULE fixtures/leaky.c fixtures/game.c)
add_library(foreign MODULE fixtures/leaky.c)
add_library(unresolved MODULE fixtures/unresolved.c fixtures/game.c)
foreach(library leaky foreign unresolved)
  target_link_libraries(${library} PRIVATE Tenon::api)
  set_target_properties(${library} PROPERTIES PREFIX "" LIBRARY_OUTPUT_DIRECTORY "${TENON_PLUGIN_DIR}")
endforeach()

tenon_add_tests(host
  bus_test.cpp check_test.cpp config_test.cpp controls_test.cpp loading_test.cpp loop_test.cpp
  normaliser_test.cpp profile_test.cpp replay_test.cpp)
add_dependencies(host_tests ${fixtures} game_zoned thrower leaky foreign unresolved asteroids events hello)
