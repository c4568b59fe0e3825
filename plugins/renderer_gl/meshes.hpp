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
    struct Shader {
        Shader(const Gl& gl, bool textured);

        Program program;
        GLint to_clip, to_world, eye, tint, region, lit, to_sun, sun, ambient, fog, fog_ramp;
    };

    const Shader& use(bool textured, const tenon_view& view, const Surface& surface);
    bool bind_vertices(const tenon_mesh_record& mesh);

    const Gl* gl_;
    Resources* resources_;
    std::array<std::optional<Shader>, 2> shaders_; ///< Plain and textured, compiled when needed.
};

} // namespace tenon::gl
