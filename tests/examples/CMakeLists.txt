# Inside this tree, the example's find_package(Tenon) has nothing left to bring.
file(TOUCH "${CMAKE_FIND_PACKAGE_REDIRECTS_DIR}/tenon-config.cmake")
add_subdirectory("${PROJECT_SOURCE_DIR}/examples/window_xlib" window_xlib)
target_compile_options(window_xlib PRIVATE -Wconversion -Wsign-conversion -Wdouble-promotion)

tenon_add_tests(examples xlib_test.cpp)
add_dependencies(examples_tests asteroids window_xlib)
