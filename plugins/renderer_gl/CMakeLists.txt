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

# Each shader becomes a string literal.
foreach(shader sprite.vert sprite.frag)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${shader})
    file(READ ${shader} source)
    file(CONFIGURE OUTPUT ${shader}.inc CONTENT "R\"glsl(@source@)glsl\"\n" @ONLY)
endforeach()

tenon_add_plugin(renderer_gl capture.cpp gl.cpp renderer.cpp resources.cpp sprites.cpp)
target_include_directories(renderer_gl PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")
target_link_libraries(renderer_gl PRIVATE tenon_glad fmt::fmt)
