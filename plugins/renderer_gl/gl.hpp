// OpenGL's entry points, and objects that delete themselves.
#pragma once

#include <tenon/host.hpp>

#include <glad/gl.h>

#include <optional>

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

/// The texture units that keep their bindings. All else is bound on the first.
enum Unit : GLint { PictureUnit = 0, RegionsUnit, RecordsUnit, SceneUnit, OtherUnit, DepthUnit };

void bind_texture(const Gl& gl, Unit unit, GLenum kind, GLuint texture);
void set_filter(const Gl& gl, bool linear);

/// A texture, which can be drawn on.
class Picture {
public:
    /// Its content is undefined. It is left bound. Throws if the driver will not make it.
    Picture(const Gl& gl, GLsizei columns, GLsizei rows);

    /// Binds a framebuffer on it, and gives that a depth buffer if it needs one and has none.
    void draw_on(bool with_depth = false);

    [[nodiscard]] GLuint texture() const { return texture_.id(); }
    [[nodiscard]] GLuint framebuffer() const { return framebuffer_ ? framebuffer_->id() : 0; }
    [[nodiscard]] GLuint depth_texture() const { return depth_ ? depth_->id() : 0; }

    const GLsizei width;
    const GLsizei height;

private:
    const Gl* gl_;
    Object texture_;
    std::optional<Object> framebuffer_;
    std::optional<Object> depth_;
};

/// Makes it anew, with linear filtering, unless it has this size.
Picture& resize(std::optional<Picture>& picture, const Gl& gl, GLsizei width, GLsizei height);

/// Texels of four 32-bit words that a shader reads by index.
class TexelBuffer {
public:
    static constexpr size_t texel_bytes = 16;

    explicit TexelBuffer(const Gl& gl);

    void bind(Unit unit) const;

    /// Starts on new storage, and leaves the old to the draws that still use it.
    void allocate(size_t texels) const;
    void write(size_t first_texel, size_t texels, const void* data) const;

    /// Starts on new storage that will not change, of any number of bytes.
    void fill(const void* data, size_t bytes) const;

    [[nodiscard]] GLuint buffer() const { return buffer_.id(); }

private:
    const Gl* gl_;
    Object buffer_;
    Object texture_;
};

/// A shader that the driver rejects. The message is its log.
struct ShaderError : Error {
    using Error::Error;
};

class Program {
public:
    /// `prelude` goes before both sources. Throws a ShaderError.
    Program(const Gl& gl, const char* prelude, const char* vertex, const char* fragment);
    ~Program() { gl_->DeleteProgram(id_); }

    Program(const Program&) = delete;
    Program& operator=(const Program&) = delete;

    void use() const { gl_->UseProgram(id_); }

    /// For the program in use.
    void attach(const char* sampler, Unit unit) const { gl_->Uniform1i(uniform(sampler), unit); }

    [[nodiscard]] GLint uniform(const char* name) const {
        return gl_->GetUniformLocation(id_, name);
    }

private:
    const Gl* gl_;
    GLuint id_;
};

} // namespace tenon::gl
