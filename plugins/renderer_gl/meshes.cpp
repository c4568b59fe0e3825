#include "meshes.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <span>

namespace tenon::gl {
namespace {

constexpr const char* mesh_vertex_source =
#include "mesh.vert.inc"
    ;
constexpr const char* mesh_fragment_source =
#include "mesh.frag.inc"
    ;

/// OpenGL takes an offset into a buffer as a pointer.
const void* at_offset(size_t bytes) {
    return reinterpret_cast<const void*>(bytes); // NOLINT(performance-no-int-to-ptr)
}

/// Whether it turns a mesh inside out.
bool mirrors(const tenon_mesh_record& mesh) {
    const auto& [x, y, z, origin] = mesh.to_world;
    return x.x * (y.y * z.z - y.z * z.y) - x.y * (y.x * z.z - y.z * z.x) +
               x.z * (y.x * z.y - y.y * z.x) <
           0;
}

} // namespace

Meshes::Shader::Shader(const Gl& gl, uint32_t features)
    : program(gl,
              fmt::format("#define TEXTURED {}\n#define LIT {}\n#define FOGGY {}\n",
                          features & Textured, features & Lit, features & Foggy)
                  .c_str(),
              mesh_vertex_source, mesh_fragment_source),
      to_clip(program.uniform("to_clip")), to_world(program.uniform("to_world")),
      eye(program.uniform("eye")), tint(program.uniform("tint")), region(program.uniform("region")),
      to_sun(program.uniform("to_sun")), sun(program.uniform("sun")),
      ambient(program.uniform("ambient")), fog(program.uniform("fog")),
      fog_ramp(program.uniform("fog_ramp")) {
    program.use();
    program.attach("regions", RegionsUnit);
}

uint32_t Meshes::draw(const tenon_run& run, const Surface& surface) {
    const Gl& gl = *gl_;
    gl.Enable(GL_DEPTH_TEST);
    uint32_t calls = 0;
    const Shader* shader = nullptr;
    uint32_t in_use = 0;
    const bool foggy = run.view->lighting.fog_end > run.view->lighting.fog_start;
    for (const auto& mesh :
         std::span(static_cast<const tenon_mesh_record*>(run.records), run.count)) {
        if (!bind_vertices(mesh)) {
            continue;
        }
        const Material material = resources_->material_of(mesh.region);
        const bool textured = material.texture != 0 && resources_->bind(material);
        const bool lit = (mesh.flags & TENON_MESH_UNLIT) == 0;
        const uint32_t features =
            (textured ? Textured : 0U) | (lit ? Lit : 0U) | (foggy ? Foggy : 0U);
        if (shader == nullptr || features != in_use) {
            shader = &use(features, *run.view, surface);
            in_use = features;
        }
        gl.UniformMatrix4x3fv(shader->to_world, 1, GL_FALSE, &mesh.to_world[0].x);
        gl.Uniform4fv(shader->tint, 1, levels_of(mesh.tint).data());
        gl.Uniform1i(shader->region, static_cast<GLint>(mesh.region));
        gl.DepthMask((mesh.flags & TENON_MESH_TRANSLUCENT) == 0 ? GL_TRUE : GL_FALSE);
        gl.FrontFace(mirrors(mesh) == (surface.up() < 0) ? GL_CCW : GL_CW);
        ((mesh.flags & TENON_MESH_TWO_SIDED) != 0 ? gl.Disable : gl.Enable)(GL_CULL_FACE);
        if (mesh.index_count != 0) {
            gl.DrawRangeElements(GL_TRIANGLES, 0, mesh.vertex_count - 1,
                                 static_cast<GLsizei>(mesh.index_count), GL_UNSIGNED_INT,
                                 at_offset(mesh.vertex_count * sizeof(tenon_vertex)));
        } else {
            gl.DrawArrays(GL_TRIANGLES, 0, static_cast<GLsizei>(mesh.vertex_count));
        }
        ++calls;
    }
    gl.DepthMask(GL_TRUE);
    gl.Disable(GL_CULL_FACE);
    gl.Disable(GL_DEPTH_TEST);
    return calls;
}

const Meshes::Shader& Meshes::use(uint32_t features, const tenon_view& view,
                                  const Surface& surface) {
    std::optional<Shader>& compiled = shaders_[features];
    const Shader& shader = compiled ? *compiled : compiled.emplace(*gl_, features);
    shader.program.use();

    auto to_clip = std::to_array(view.to_clip);
    for (size_t y = 1; y < to_clip.size(); y += 4) {
        to_clip[y] *= surface.up();
    }
    gl_->UniformMatrix4fv(shader.to_clip, 1, GL_FALSE, to_clip.data());
    gl_->Uniform3fv(shader.eye, 1, &view.perspective.eye.x);

    const auto& [way, sun, ambient, fog, fog_start, fog_end] = view.lighting;
    const Vec3 to_sun = twin<Vec3>(way) * (1 / std::max(std::hypot(way.x, way.y, way.z), 1e-9F));
    gl_->Uniform3fv(shader.to_sun, 1, &to_sun.x);
    gl_->Uniform3fv(shader.sun, 1, levels_of(sun).data());
    gl_->Uniform3fv(shader.ambient, 1, levels_of(ambient).data());
    gl_->Uniform3fv(shader.fog, 1, levels_of(fog).data());
    gl_->Uniform2f(shader.fog_ramp, fog_start, fog_end > fog_start ? 1 / (fog_end - fog_start) : 0);
    return shader;
}

bool Meshes::bind_vertices(const tenon_mesh_record& mesh) {
    const Gl& gl = *gl_;
    Resources::Buffer* buffer = resources_->buffer(mesh.buffer);
    if (buffer == nullptr || buffer->size < mesh.vertex_count * sizeof(tenon_vertex) +
                                                mesh.index_count * sizeof(uint32_t)) {
        return false;
    }
    if (buffer->vertex_array) {
        gl.BindVertexArray(buffer->vertex_array->id());
        return true;
    }
    gl.BindVertexArray(
        buffer->vertex_array.emplace(gl.GenVertexArrays, gl.DeleteVertexArrays).id());
    gl.BindBuffer(GL_ARRAY_BUFFER, buffer->store.buffer());
    gl.BindBuffer(GL_ELEMENT_ARRAY_BUFFER, buffer->store.buffer());
    const auto attribute = [&](GLuint index, GLint count, GLenum type, size_t offset) {
        gl.EnableVertexAttribArray(index);
        gl.VertexAttribPointer(index, count, type, type == GL_FLOAT ? GL_FALSE : GL_TRUE,
                               sizeof(tenon_vertex), at_offset(offset));
    };
    attribute(0, 3, GL_FLOAT, offsetof(tenon_vertex, position));
    attribute(1, 4, GL_UNSIGNED_BYTE, offsetof(tenon_vertex, color));
    attribute(2, 3, GL_FLOAT, offsetof(tenon_vertex, normal));
    attribute(3, 2, GL_FLOAT, offsetof(tenon_vertex, uv));
    return true;
}

} // namespace tenon::gl
