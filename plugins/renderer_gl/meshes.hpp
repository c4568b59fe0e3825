// Drawing runs of meshes.
#pragma once

#include "resources.hpp"
#include "surface.hpp"

#include <array>

namespace tenon::gl {

class Meshes {
public:
    Meshes(const Gl& gl, Resources& resources) : gl_(&gl), resources_(&resources) {}

    /// The surface must have a depth buffer. Returns the number of draw calls.
    uint32_t draw(const tenon_run& run, const Surface& surface);

private:
    /// A shader has only those that it needs, since a software rasteriser pays for a branch that is
    /// not taken.
    enum Feature : uint32_t { Textured = 1, Lit = 2, Foggy = 4 };

    struct Shader {
        Shader(const Gl& gl, uint32_t features);

        Program program;
        GLint to_clip, to_world, eye, tint, region, to_sun, sun, ambient, fog, fog_ramp;
    };

    const Shader& use(uint32_t features, const tenon_view& view, const Surface& surface);
    bool bind_vertices(const tenon_mesh_record& mesh);

    const Gl* gl_;
    Resources* resources_;
    std::array<std::optional<Shader>, 8> shaders_; ///< By features, compiled when needed.
};

} // namespace tenon::gl
