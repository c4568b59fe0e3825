cmake_minimum_required(VERSION 3.25)
set(CMAKE_BUILD_TYPE RelWithDebInfo CACHE STRING "Debug, RelWithDebInfo or Release")
project(window_@NAME@ VERSION 0.1 LANGUAGES CXX)

find_package(Tenon REQUIRED HINTS "@PREFIX@")

tenon_add_plugin(window_@NAME@ window.cpp)
