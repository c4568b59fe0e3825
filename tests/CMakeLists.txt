find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
include(GoogleTest)

# Tests wait on other processes, so what counts is how quickly they compile.
add_compile_options(-O0 -Wno-conversion -Wno-sign-conversion -Wno-double-promotion)
set(TENON_PLUGIN_DIR "${PROJECT_BINARY_DIR}/tests/fixtures")

# tenon_add_tests(NAME source...) builds NAME_tests. Each of its tests runs in a process of its own.
function(tenon_add_tests name)
  add_executable(${name}_tests ${ARGN})
  target_link_libraries(${name}_tests PRIVATE tenon_test_support)
  set_target_properties(${name}_tests PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests")
  gtest_discover_tests(${name}_tests NO_PRETTY_VALUES DISCOVERY_MODE PRE_TEST PROPERTIES TIMEOUT 120)
endfunction()

file(GLOB folders RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" CONFIGURE_DEPENDS
  */CMakeLists.txt */*/CMakeLists.txt)
list(FILTER folders EXCLUDE REGEX "^bench/")
list(TRANSFORM folders REPLACE "/CMakeLists.txt" "")
foreach(folder IN LISTS folders)
  add_subdirectory(${folder})
endforeach()
