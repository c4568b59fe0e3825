find_package(JPEG REQUIRED)
find_package(ZLIB REQUIRED)
pkg_check_modules(HARFBUZZ REQUIRED IMPORTED_TARGET harfbuzz)

tenon_add_plugin(c_drawing c_drawing.c)

tenon_add_tests(canvas
  easel.cpp frames_test.cpp images_test.cpp meshes_test.cpp pen_test.cpp post_test.cpp
  shapes_test.cpp text_test.cpp)
target_compile_definitions(canvas_tests PRIVATE DEJAVU_DIR="${TENON_DEJAVU_DIR}")
target_link_libraries(canvas_tests PRIVATE JPEG::JPEG ZLIB::ZLIB PkgConfig::HARFBUZZ)
add_dependencies(canvas_tests allocations c_drawing gallery hello)
