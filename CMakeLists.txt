cmake_minimum_required(VERSION 3.25)
project(Tenon VERSION 0.1.0 LANGUAGES C CXX)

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

include(cmake/TenonPlugin.cmake)
include(cmake/Warnings.cmake)

find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
find_package(fmt REQUIRED)
find_package(PNG REQUIRED)

add_subdirectory(api)
add_subdirectory(host)
add_subdirectory(plugins)
add_subdirectory(kit)
add_subdirectory(games)
include(cmake/Package.cmake)

if(TENON_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
if(TENON_BENCHMARKS)
    add_subdirectory(tests/bench)
endif()
