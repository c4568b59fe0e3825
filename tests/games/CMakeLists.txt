add_library(allocations MODULE allocations.c)
set_target_properties(allocations PROPERTIES PREFIX "" LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests")

tenon_add_tests(games asteroids_test.cpp life_test.cpp samples_test.cpp)
target_include_directories(games_tests PRIVATE "${PROJECT_SOURCE_DIR}/games")
target_link_libraries(games_tests PRIVATE asteroids_scenes)
add_dependencies(games_tests allocations asteroids drift events hello life)
