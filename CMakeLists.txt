cmake_minimum_required(VERSION 3.25)
project(Tenon VERSION 0.1.0 LANGUAGES C CXX
  DESCRIPTION "Game engine with swappable backends and live reloading")

option(TENON_SAMPLES "Build the sample games" ${PROJECT_IS_TOP_LEVEL})
option(TENON_INSTALL "Add Tenon's files to what is installed" ${PROJECT_IS_TOP_LEVEL})
option(TENON_TESTS "Build the tests" OFF)
option(TENON_BENCHMARKS "Build the benchmarks and their peers" OFF)
option(TENON_STRICT "Require every backend, and make warnings errors" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_C_STANDARD 99)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_VISIBILITY_INLINES_HIDDEN ON)

# The build tree has the installed shape.
set(TENON_PLUGIN_DIR "${PROJECT_BINARY_DIR}/lib/tenon")

include(cmake/EmbedText.cmake)
include(cmake/TenonPlugin.cmake)
if(PROJECT_IS_TOP_LEVEL)
  include(cmake/Warnings.cmake)
endif()

# With no build type, CMake would make a slow engine.
add_compile_options("$<$<CONFIG:>:-O2>")

# An installed copy finds libraries that are outside the system's folders where the build did.
set(CMAKE_INSTALL_RPATH_USE_LINK_PATH ON)

find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
find_package(fmt REQUIRED)
find_package(PNG REQUIRED)

add_subdirectory(api)
add_subdirectory(host)
add_subdirectory(plugins)
add_subdirectory(kit)
if(TENON_SAMPLES OR TENON_TESTS OR TENON_BENCHMARKS)
  add_subdirectory(games)
endif()

include(cmake/Notices.cmake)
include(cmake/Package.cmake)
if(TENON_INSTALL)
  include(cmake/Install.cmake)
endif()
if(TENON_INSTALL AND PROJECT_IS_TOP_LEVEL)
  include(cmake/Debian.cmake)
endif()

if(TENON_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
if(TENON_BENCHMARKS)
    add_subdirectory(tests/bench)
endif()
