find_package(ZLIB REQUIRED)

# Builds NAME_fuzz from NAME_fuzz.cpp, and makes a test of its seeds. Without the sanitizers it is only linted.
function(tenon_add_fuzzer name)
  if(TENON_SANITIZED)
    add_executable(${name}_fuzz ${name}_fuzz.cpp ${ARGN} $<TARGET_OBJECTS:sanitizer_settings>)
    target_compile_options(${name}_fuzz PRIVATE -fsanitize=fuzzer)
    target_link_options(${name}_fuzz PRIVATE -fsanitize=fuzzer)
    add_test(NAME Fuzz.${name} COMMAND ${name}_fuzz -runs=0)
  else()
    add_library(${name}_fuzz OBJECT EXCLUDE_FROM_ALL ${name}_fuzz.cpp)
  endif()
  target_link_libraries(${name}_fuzz PRIVATE fuzz_harness)
endfunction()

# Unlike the tests, these are optimised as the rest of the build is.
get_directory_property(options COMPILE_OPTIONS)
list(REMOVE_ITEM options -O0)
set_directory_properties(PROPERTIES COMPILE_OPTIONS "${options}")

add_library(fuzz_harness STATIC EXCLUDE_FROM_ALL harness.cpp)
target_include_directories(fuzz_harness PUBLIC .. "${PROJECT_SOURCE_DIR}/plugins" "${PROJECT_SOURCE_DIR}/plugins/canvas")
target_link_libraries(fuzz_harness PUBLIC tenon_core)

tenon_add_fuzzer(mesh "${PROJECT_SOURCE_DIR}/plugins/canvas/meshes/mesh_file.cpp")
tenon_add_fuzzer(replay)
tenon_add_fuzzer(save "${PROJECT_SOURCE_DIR}/plugins/storage/save_file.cpp")
tenon_add_fuzzer(state)
tenon_add_fuzzer(voxels)
target_link_libraries(mesh_fuzz PRIVATE tenon_asset_support)
target_link_libraries(save_fuzz PRIVATE ZLIB::ZLIB)
target_link_libraries(voxels_fuzz PRIVATE voxels_parts)
