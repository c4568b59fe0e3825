find_package(X11 REQUIRED)
find_package(glfw3 REQUIRED)
find_package(nlohmann_json REQUIRED)

tenon_add_plugin(remote remote.cpp)

add_library(fake_pads MODULE fake_pads.cpp)
set_target_properties(fake_pads PROPERTIES
  PREFIX "" CXX_VISIBILITY_PRESET default LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests")
# It is preloaded into every child too, the sanitizers' own symbolizer among them.
target_compile_options(fake_pads PRIVATE -fno-sanitize=all)
target_link_options(fake_pads PRIVATE -fno-sanitize=all)

tenon_add_tests(windows desk.cpp example_test.cpp gamepad_test.cpp input_test.cpp wayland_test.cpp window_test.cpp)
target_compile_definitions(windows_tests PRIVATE
  "WAYLAND_BACKENDS=\"sdl\"$<$<VERSION_GREATER_EQUAL:${glfw3_VERSION},3.4>:,\"glfw\">")
target_link_libraries(windows_tests PRIVATE X11::X11 X11::Xfixes X11::Xtst nlohmann_json::nlohmann_json)
add_dependencies(windows_tests asteroids fake_pads hello remote window_xlib)
