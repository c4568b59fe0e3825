pkg_check_modules(STB REQUIRED stb)
find_package(Boost 1.74 REQUIRED CONFIG)
find_package(JPEG REQUIRED)
find_package(glm REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)

tenon_add_plugin(canvas
    calls.cpp canvas.cpp plugin.cpp
    frame/batches.cpp frame/frame.cpp frame/pen.cpp frame/rewrite.cpp frame/sketch.cpp
    images/atlas.cpp images/bitmap.cpp images/image_file.cpp images/images.cpp images/jpeg.cpp
    images/pages.cpp images/png.cpp images/rect_pack.c
    meshes/mesh_file.cpp meshes/meshes.cpp
    post/chain.cpp post/document.cpp post/post.cpp
    shapes/paths.cpp shapes/triangulate.cpp
    text/fonts.cpp text/glyphs.cpp text/layout.cpp text/notices.cpp text/text.cpp)
tenon_embed_text(canvas
    post/stock/bloom.glsl post/stock/bokeh.glsl post/stock/lens_flare.glsl post/stock/stock.json)
target_include_directories(canvas PRIVATE . ..)
target_include_directories(canvas SYSTEM PRIVATE ${STB_INCLUDE_DIRS})
target_link_libraries(canvas PRIVATE
    tenon_asset_support Boost::headers JPEG::JPEG PNG::PNG fmt::fmt glm::glm nlohmann_json::nlohmann_json)
add_dependencies(canvas typesetter)
