find_program(GLAD glad)
tenon_needs("python3-glad" GLAD)

# OpenGL's entry points as a struct, so that each context has its own.
set(glad "${CMAKE_CURRENT_BINARY_DIR}/glad")
add_custom_command(
    OUTPUT "${glad}/src/gl.c" "${glad}/include/glad/gl.h"
    COMMAND "${GLAD}" --quiet --reproducible --api gl:core=3.3 --extensions= --out-path "${glad}" c --mx
    VERBATIM)
add_library(tenon_glad STATIC "${glad}/src/gl.c")
target_include_directories(tenon_glad SYSTEM PUBLIC "${glad}/include")
target_compile_options(tenon_glad PRIVATE -w)

tenon_add_plugin(renderer_gl
    effects.cpp gl.cpp llvmpipe.cpp meshes.cpp painter.cpp quads.cpp renderer.cpp resources.cpp)
tenon_embed_text(renderer_gl effect.frag effect.vert mesh.frag mesh.vert quad.frag quad.vert)
target_link_libraries(renderer_gl PRIVATE tenon_glad fmt::fmt)
