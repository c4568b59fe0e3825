#include "gl.hpp"

#include <tenon/gl_context.h>

#include <fmt/format.h>

#include <array>

namespace tenon::gl {
namespace {

struct TexelFormat {
    GLint stored;
    GLenum order, type;
};

void allocate_texture(const Gl& gl, const Object& texture, std::pair<GLsizei, GLsizei> size,
                      TexelFormat format) {
    const auto [width, height] = size;
    gl.BindTexture(GL_TEXTURE_2D, texture.id());
    gl.TexImage2D(GL_TEXTURE_2D, 0, format.stored, width, height, 0, format.order, format.type,
                  nullptr);
    if (const GLenum error = gl.GetError(); error != GL_NO_ERROR) {
        throw Error(fmt::format("the driver refuses a texture of {}x{} ({}). Its longest side is "
                                "{}: use smaller or fewer images",
                                width, height,
                                error == GL_OUT_OF_MEMORY ? "out of memory" : "too large",
                                get_integer(gl, GL_MAX_TEXTURE_SIZE)));
    }
    gl.TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    gl.TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    set_filter(gl, false);
}

} // namespace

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

void bind_texture(const Gl& gl, Unit unit, GLenum kind, GLuint texture) {
    gl.ActiveTexture(GL_TEXTURE0 + static_cast<GLenum>(unit));
    gl.BindTexture(kind, texture);
    gl.ActiveTexture(GL_TEXTURE0);
}

void set_filter(const Gl& gl, bool linear) {
    gl.TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, linear ? GL_LINEAR : GL_NEAREST);
    gl.TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, linear ? GL_LINEAR : GL_NEAREST);
}

Picture::Picture(const Gl& gl, GLsizei columns, GLsizei rows)
    : width(columns), height(rows), gl_(&gl), texture_(gl.GenTextures, gl.DeleteTextures) {
    // Unsized, so that the driver may keep BGRA. Mesa's llvmpipe has a fast path only for that.
    allocate_texture(gl, texture_, {width, height}, {GL_RGBA, GL_BGRA, GL_UNSIGNED_BYTE});
}

void Picture::draw_on(bool with_depth) {
    const bool is_new = !framebuffer_;
    if (is_new) {
        framebuffer_.emplace(gl_->GenFramebuffers, gl_->DeleteFramebuffers);
    }
    gl_->BindFramebuffer(GL_FRAMEBUFFER, framebuffer_->id());
    if (is_new) {
        gl_->FramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture(),
                                  0);
    }
    if (with_depth && !depth_) {
        allocate_texture(*gl_, depth_.emplace(gl_->GenTextures, gl_->DeleteTextures),
                         {width, height},
                         {GL_DEPTH_COMPONENT24, GL_DEPTH_COMPONENT, GL_UNSIGNED_INT});
        gl_->FramebufferTexture2D(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_TEXTURE_2D, depth_->id(),
                                  0);
    }
}

Picture& resize(std::optional<Picture>& picture, const Gl& gl, GLsizei width, GLsizei height) {
    if (!picture || picture->width != width || picture->height != height) {
        picture.emplace(gl, width, height);
        set_filter(gl, true);
    }
    return *picture;
}

TexelBuffer::TexelBuffer(const Gl& gl)
    : gl_(&gl), buffer_(gl.GenBuffers, gl.DeleteBuffers),
      texture_(gl.GenTextures, gl.DeleteTextures) {
    allocate(1);
    gl.BindTexture(GL_TEXTURE_BUFFER, texture_.id());
    gl.TexBuffer(GL_TEXTURE_BUFFER, GL_RGBA32UI, buffer_.id());
}

void TexelBuffer::bind(Unit unit) const {
    bind_texture(*gl_, unit, GL_TEXTURE_BUFFER, texture_.id());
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

void TexelBuffer::fill(const void* data, size_t bytes) const {
    gl_->BindBuffer(GL_TEXTURE_BUFFER, buffer_.id());
    gl_->BufferData(GL_TEXTURE_BUFFER, static_cast<GLsizeiptr>(bytes), data, GL_STATIC_DRAW);
}

Program::Program(const Gl& gl, const char* prelude, const char* vertex, const char* fragment)
    : gl_(&gl), id_(gl.CreateProgram()) {
    std::string log;
    bool compiled = true;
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
        GLint status = GL_FALSE;
        gl.GetShaderiv(shader, GL_COMPILE_STATUS, &status);
        if (status == GL_FALSE) {
            add_log(gl.GetShaderInfoLog, shader);
            compiled = false;
        }
        gl.AttachShader(id_, shader);
        gl.DeleteShader(shader);
    }
    gl.LinkProgram(id_);
    GLint linked = GL_FALSE;
    gl.GetProgramiv(id_, GL_LINK_STATUS, &linked);
    if (linked == GL_FALSE) {
        if (compiled) {
            add_log(gl.GetProgramInfoLog, id_);
        }
        gl.DeleteProgram(id_);
        throw ShaderError(log);
    }
}

} // namespace tenon::gl
