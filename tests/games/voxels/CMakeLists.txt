tenon_add_plugin(input_pilot pilot.cpp)
target_link_libraries(input_pilot PRIVATE Tenon::kit)

tenon_add_tests(voxels play_test.cpp rules_test.cpp)
target_include_directories(voxels_tests PRIVATE "${PROJECT_SOURCE_DIR}/plugins")
target_link_libraries(voxels_tests PRIVATE voxels_parts)
add_dependencies(voxels_tests input_pilot voxels)
