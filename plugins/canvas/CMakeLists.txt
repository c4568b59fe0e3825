pkg_check_modules(STB REQUIRED stb)

tenon_add_plugin(canvas
    atlas.cpp bitmap.cpp canvas.cpp frame.cpp image_file.cpp images.cpp png.cpp rect_pack.c)
target_include_directories(canvas SYSTEM PRIVATE ${STB_INCLUDE_DIRS})
target_link_libraries(canvas PRIVATE PNG::PNG fmt::fmt)
