// A post chain, compiled.
#pragma once

#include "painter.hpp"

#include <deque>

namespace tenon::gl {

class Effects {
public:
    /// Throws, naming the shader's file and line.
    Effects(const Gl& gl, const tenon_post_chain& chain);

    /// What the chain is applied to.
    struct Input {
        const Picture* scene;
        const tenon_view* view; ///< Of the scene's depth, or null.
        Vec2 size;              ///< In the pass's coordinates.
    };

    /// Where its last pass goes: an area of a picture, or of the window if that is null.
    struct Output {
        Picture* picture;
        PixelRect area;
    };

    /// For the same chain, with an effect that is enabled. Returns the number of draw calls.
    uint32_t apply(const tenon_packet& packet, const Input& input, const Output& output,
                   Painter& painter);

    [[nodiscard]] uint64_t id() const { return id_; }

private:
    struct Shader {
        Shader(const Gl& gl, const tenon_effect& effect, const char* function);

        Program program;
        GLint range, texel, resolution, size, has_depth;
        std::vector<GLint> parameters;
    };

    struct Pass {
        const Shader* shader;
        std::optional<Picture> picture;
    };

    const Shader& compile(const tenon_effect& effect, const char* function);
    void set_uniforms(const Shader& shader, const tenon_effect& effect,
                      const tenon_effect_value* values, const Input& input) const;

    const Gl* gl_;
    uint64_t id_;
    std::map<std::pair<const char*, std::string>, Shader> shaders_; ///< By source and function.
    std::deque<Pass> passes_;                                       ///< Of all effects.

    /// The full-size results of effects that are not the last.
    std::array<std::optional<Picture>, 2> results_;
};

size_t enabled_effects(const tenon_packet& packet);

/// Binds a picture's framebuffer, or the window's for null.
void draw_on(const Gl& gl, Picture* picture);

} // namespace tenon::gl
