tenon_add_plugin(input_pilot pilot.cpp)
target_link_libraries(input_pilot PRIVATE Tenon::kit)

tenon_add_tests(voxels play_test.cpp rules_test.cpp)
target_include_directories(voxels_tests PRIVATE "${PROJECT_SOURCE_DIR}/plugins")
target_link_libraries(voxels_tests PRIVATE voxels_parts)
add_dependencies(voxels_tests input_pilot voxels)

# libFuzzer comes with clang, whatever builds the rest. Only asking for this target builds it.
set(game "${PROJECT_SOURCE_DIR}/games/voxels")
add_custom_target(voxels_fuzz
  COMMAND clang++-16 -std=c++20 -O2 -g -fsanitize=fuzzer,address,undefined -fno-sanitize-recover=all
    -I api/include -I kit/include -I plugins -I "${game}" "${CMAKE_CURRENT_SOURCE_DIR}/fuzz.cpp"
    "${game}/net/replica.cpp" "${game}/net/server.cpp" "${game}/net/trail.cpp" "${game}/world/body.cpp"
    "${game}/world/terrain.cpp" "${game}/world/world.cpp" -o "${PROJECT_BINARY_DIR}/tests/voxels_fuzz"
  WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}" VERBATIM)
