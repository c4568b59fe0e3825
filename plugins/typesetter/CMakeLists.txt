pkg_check_modules(TYPESETTING REQUIRED IMPORTED_TARGET freetype2 fribidi harfbuzz>=3.1)
find_path(TENON_DEJAVU_DIR DejaVuSansMono.ttf REQUIRED
    PATHS /usr/share/fonts /usr/local/share/fonts
    PATH_SUFFIXES truetype/dejavu dejavu dejavu-sans-fonts TTF
    DOC "The folder with DejaVuSans.ttf and DejaVuSansMono.ttf (fonts-dejavu-core)")

tenon_add_plugin(typesetter built_in.c face.cpp lines.cpp pairs.cpp paragraph.cpp
  shaper.cpp typesetter.cpp)
set_source_files_properties(built_in.c PROPERTIES
    OBJECT_DEPENDS "${TENON_DEJAVU_DIR}/DejaVuSans.ttf;${TENON_DEJAVU_DIR}/DejaVuSansMono.ttf")
target_compile_definitions(typesetter PRIVATE DEJAVU_DIR="${TENON_DEJAVU_DIR}")
target_include_directories(typesetter PRIVATE ..)
target_link_libraries(typesetter PRIVATE PkgConfig::TYPESETTING)
