#include "gl.hpp"

#include <tenon/gl_context.h>

#include <fmt/format.h>

#include <array>

namespace tenon::gl {

Gl load_functions(Host host) {
    auto window = host.require<tenon_gl_context>("window", TENON_GL_CONTEXT_ID);
    const auto find = [](void* peer, const char* name) {
        const auto& [instance, table] = *static_cast<Peer<tenon_gl_context>*>(peer);
        return table->find_function(instance, name);
    };
    Gl gl{};
    // Asked here for every window, since SFML hands over whatever version it can get.
    if (gladLoadGLContextUserPtr(&gl, find, &window) < GLAD_MAKE_VERSION(3, 3)) {
        throw Error(fmt::format("it needs OpenGL 3.3, and the driver has {}. Update the graphics "
                                "driver, or install Mesa's (libgl1-mesa-dri)",
                                get_string(gl, GL_VERSION)));
    }
    return gl;
}

std::string_view get_string(const Gl& gl, GLenum name) {
    const GLubyte* text = gl.GetString != nullptr ? gl.GetString(name) : nullptr;
    return text != nullptr ? reinterpret_cast<const char*>(text) : "none";
}

GLint get_integer(const Gl& gl, GLenum name) {
    GLint value = 0;
    gl.GetIntegerv(name, &value);
    return value;
}

void allocate_texture(const Gl& gl, GLsizei width, GLsizei height) {
    // Unsized, so that the driver may keep BGRA. Mesa's llvmpipe has a fast path only for that.
    gl.TexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, width, height, 0, GL_BGRA, GL_UNSIGNED_BYTE, nullptr);
    if (const GLenum error = gl.GetError(); error != GL_NO_ERROR) {
        throw Error(fmt::format("the driver refuses a texture of {}x{} ({}). Its longest side is "
                                "{}: use smaller or fewer images",
                                width, height,
                                error == GL_OUT_OF_MEMORY ? "out of memory" : "too large",
                                get_integer(gl, GL_MAX_TEXTURE_SIZE)));
    }
    gl.TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    gl.TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    gl.TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    gl.TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
}

TexelBuffer::TexelBuffer(const Gl& gl, GLenum unit)
    : gl_(&gl), buffer_(gl.GenBuffers, gl.DeleteBuffers),
      texture_(gl.GenTextures, gl.DeleteTextures) {
    allocate(1);
    gl.ActiveTexture(GL_TEXTURE0 + unit);
    gl.BindTexture(GL_TEXTURE_BUFFER, texture_.id());
    gl.TexBuffer(GL_TEXTURE_BUFFER, GL_RGBA32UI, buffer_.id());
    gl.ActiveTexture(GL_TEXTURE0);
}

void TexelBuffer::allocate(size_t texels) const {
    gl_->BindBuffer(GL_TEXTURE_BUFFER, buffer_.id());
    gl_->BufferData(GL_TEXTURE_BUFFER, static_cast<GLsizeiptr>(texels * texel_bytes), nullptr,
                    GL_STREAM_DRAW);
}

void TexelBuffer::write(size_t first_texel, size_t texels, const void* data) const {
    gl_->BindBuffer(GL_TEXTURE_BUFFER, buffer_.id());
    gl_->BufferSubData(GL_TEXTURE_BUFFER, static_cast<GLintptr>(first_texel * texel_bytes),
                       static_cast<GLsizeiptr>(texels * texel_bytes), data);
}

Program::Program(const Gl& gl, const char* prelude, const char* vertex, const char* fragment)
    : gl_(&gl), id_(gl.CreateProgram()) {
    std::string log;
    const auto add_log = [&](auto read, GLuint object) {
        std::array<char, 1024> text{};
        read(object, text.size(), nullptr, text.data());
        log += text.data();
    };
    for (const auto& [stage, source] : {std::pair<GLenum, const char*>{GL_VERTEX_SHADER, vertex},
                                        {GL_FRAGMENT_SHADER, fragment}}) {
        const std::array parts{"#version 330 core\n", prelude, source};
        const GLuint shader = gl.CreateShader(stage);
        gl.ShaderSource(shader, parts.size(), parts.data(), nullptr);
        gl.CompileShader(shader);
        add_log(gl.GetShaderInfoLog, shader);
        gl.AttachShader(id_, shader);
        gl.DeleteShader(shader);
    }
    gl.LinkProgram(id_);
    GLint linked = GL_FALSE;
    gl.GetProgramiv(id_, GL_LINK_STATUS, &linked);
    if (linked == GL_FALSE) {
        add_log(gl.GetProgramInfoLog, id_);
        gl.DeleteProgram(id_);
        throw Error("the driver rejects a built-in shader. Update the graphics driver.\n" + log);
    }
}

} // namespace tenon::gl
