// OpenGL's entry points, and objects that delete themselves.
#pragma once

#include <tenon/host.hpp>

#include <glad/gl.h>

namespace tenon::gl {

using Gl = GladGLContext;

/// From the window's context. Throws if that is older than 3.3.
Gl load_functions(Host host);

std::string_view get_string(const Gl& gl, GLenum name);
GLint get_integer(const Gl& gl, GLenum name);

/// A texture, buffer, vertex array or framebuffer.
class Object {
public:
    Object(PFNGLGENBUFFERSPROC generate, PFNGLDELETEBUFFERSPROC destroy) : destroy_(destroy) {
        generate(1, &id_);
    }
    ~Object() { destroy_(1, &id_); }

    Object(const Object&) = delete;
    Object& operator=(const Object&) = delete;

    [[nodiscard]] GLuint id() const { return id_; }

private:
    PFNGLDELETEBUFFERSPROC destroy_;
    GLuint id_ = 0;
};

/// Gives the bound 2D texture undefined content of this size. Throws if the driver will not.
void allocate_texture(const Gl& gl, GLsizei width, GLsizei height);

/// Texels of four 32-bit words that a shader reads by index, on a texture unit of their own.
class TexelBuffer {
public:
    static constexpr size_t texel_bytes = 16;

    TexelBuffer(const Gl& gl, GLenum unit);

    /// Starts on new storage, and leaves the old to the draws that still use it.
    void allocate(size_t texels) const;
    void write(size_t first_texel, size_t texels, const void* data) const;

private:
    const Gl* gl_;
    Object buffer_;
    Object texture_;
};

class Program {
public:
    /// `prelude` goes before both sources. Throws the driver's log.
    Program(const Gl& gl, const char* prelude, const char* vertex, const char* fragment);
    ~Program() { gl_->DeleteProgram(id_); }

    Program(const Program&) = delete;
    Program& operator=(const Program&) = delete;

    void use() const { gl_->UseProgram(id_); }
    [[nodiscard]] GLint uniform(const char* name) const {
        return gl_->GetUniformLocation(id_, name);
    }

private:
    const Gl* gl_;
    GLuint id_;
};

} // namespace tenon::gl
