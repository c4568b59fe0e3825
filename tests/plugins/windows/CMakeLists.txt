find_package(X11 REQUIRED)
find_package(nlohmann_json REQUIRED)

tenon_add_plugin(remote remote.cpp)

add_library(fake_pads MODULE fake_pads.cpp)
set_target_properties(fake_pads PROPERTIES
  PREFIX "" CXX_VISIBILITY_PRESET default LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests")

tenon_add_tests(windows desk.cpp example_test.cpp gamepad_test.cpp input_test.cpp window_test.cpp)
target_link_libraries(windows_tests PRIVATE X11::X11 X11::Xfixes X11::Xtst nlohmann_json::nlohmann_json)
add_dependencies(windows_tests asteroids fake_pads hello remote window_xlib)
