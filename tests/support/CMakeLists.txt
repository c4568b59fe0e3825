find_package(X11 REQUIRED)

tenon_add_plugin(puppet puppet.cpp)

add_library(tenon_test_support STATIC desktop.cpp main.cpp pixels.cpp process.cpp scratch.cpp stage.cpp)
target_include_directories(tenon_test_support PUBLIC ..)
target_compile_definitions(tenon_test_support PUBLIC
  TENON_SOURCE_DIR="${PROJECT_SOURCE_DIR}" TENON_BUILD_DIR="${PROJECT_BINARY_DIR}")
target_link_libraries(tenon_test_support PUBLIC tenon_core GTest::gmock rapidcheck PRIVATE PNG::PNG X11::X11)
add_dependencies(tenon_test_support puppet runtime)

add_library(sanitizer_settings OBJECT EXCLUDE_FROM_ALL sanitizers.cpp)
if(TENON_SANITIZED)
  target_sources(tenon PRIVATE $<TARGET_OBJECTS:sanitizer_settings>)
  target_sources(tenon_test_support INTERFACE $<TARGET_OBJECTS:sanitizer_settings>)
  target_compile_definitions(tenon_test_support PUBLIC TENON_SANITIZED)
endif()
