#include "meshes/meshes.hpp"

#include <glm/ext/matrix_clip_space.hpp>
#include <glm/ext/matrix_transform.hpp>
#include <glm/gtc/type_ptr.hpp>
#include <glm/gtx/euler_angles.hpp>

#include <numbers>

namespace tenon::canvas {
namespace {

glm::vec3 vector_of(tenon_vec3 vector) {
    return {vector.x, vector.y, vector.z};
}

tenon_vec3 plain(glm::vec3 vector) {
    return {vector.x, vector.y, vector.z};
}

glm::mat4 to_world(tenon_vec3 position, const tenon_mesh_style& style) {
    const auto [pitch, yaw, roll] = style.rotation;
    const bool turned = pitch != 0 || yaw != 0 || roll != 0;
    glm::mat4 matrix = glm::scale(turned ? glm::eulerAngleYXZ(yaw, pitch, roll) : glm::mat4(1),
                                  vector_of(style.scale));
    matrix[3] = {vector_of(position), 1};
    return style.parent != nullptr ? glm::make_mat4(style.parent) * matrix : matrix;
}

/// Whether the box lies wholly beyond one of the six planes around what is seen.
bool out_of_view(const glm::mat4& to_clip, glm::vec3 low, glm::vec3 high) {
    const glm::mat4 rows = glm::transpose(to_clip);
    for (int side = 0; side < 6; ++side) {
        const glm::vec4 plane = side < 3 ? rows[3] + rows[side] : rows[3] - rows[side - 3];
        const glm::vec3 normal(plane);
        const glm::vec3 farthest = glm::max(normal * low, normal * high);
        if (farthest.x + farthest.y + farthest.z + plane.w < 0) {
            return true;
        }
    }
    return false;
}

/// From clip space to the part of the surface's clip space that `area` covers.
glm::mat4 squeeze(const Bounds& area, Vec2 surface) {
    const Vec2 size = area.high - area.low;
    const Vec2 sum = area.low + area.high;
    return glm::scale(
        glm::translate(glm::mat4(1), {sum.x / surface.x - 1, 1 - sum.y / surface.y, 0}),
        {size.x / surface.x, size.y / surface.y, 1});
}

} // namespace

uint32_t Meshes::load(std::string_view name) {
    if (const auto* entry = registry_.find(name)) {
        return entry->id;
    }
    const fs::path file = assets_ / name;
    return registry_.put(name, geometry_of(read_mesh(file), identity_of(file))).id;
}

tenon_mesh Meshes::make(std::string_view name, const tenon_mesh_data& data) {
    try {
        check_mesh(data);
    } catch (const Error& error) {
        throw Error(fmt::format("cannot make the mesh \"{}\": {}.", name, error.what()));
    }
    const size_t vertex_bytes = data.vertex_count * sizeof(tenon_vertex);
    const size_t index_bytes = data.index_count * sizeof(uint32_t);
    MeshBytes mesh{
        {}, static_cast<uint32_t>(data.vertex_count), static_cast<uint32_t>(data.index_count)};
    mesh.bytes.reserve(vertex_bytes + index_bytes);
    mesh.bytes.append(std::string_view(reinterpret_cast<const char*>(data.vertices), vertex_bytes));
    mesh.bytes.append(std::string_view(reinterpret_cast<const char*>(data.indices), index_bytes));
    return {registry_.put(name, geometry_of(std::move(mesh), {})).id};
}

void Meshes::save(tenon_mesh mesh, std::string_view file) {
    const Geometry& geometry = registry_.at(mesh.id).resource;
    write_mesh(assets_ / file, geometry.buffer->bytes, geometry.vertex_count, geometry.index_count);
}

void Meshes::file_changed(const fs::path& file) {
    registry_.for_each([&](auto& entry) {
        if (entry.resource.file == file) {
            entry.resource = geometry_of(read_mesh(file), file);
        }
    });
}

void Meshes::draw(Pen& pen, tenon_mesh mesh, tenon_vec3 position, const tenon_mesh_style& style) {
    Frame& frame = pen.frame_for("a mesh");
    const Manner manner = pen.place();
    if (manner.view == Manner::no_view) {
        throw Error("a mesh was drawn with no view. Call `view` first, in the same scope.");
    }
    const auto* entry = registry_.find(mesh.id);
    if (entry == nullptr || entry->resource.vertex_count == 0) {
        return;
    }
    const Geometry& geometry = entry->resource;
    const glm::mat4 matrix = to_world(position, style);
    if (out_of_view(glm::make_mat4(frame.views[manner.view].to_clip) * matrix,
                    vector_of(geometry.low), vector_of(geometry.high))) {
        return;
    }
    frame.sketch.add(
        manner,
        {
            .buffer = geometry.buffer->id,
            .vertex_count = geometry.vertex_count,
            .index_count = geometry.index_count,
            .region = style.image.id & 0xFFFFU,
            .tint = style.tint,
            .flags = style.flags | (style.tint.a < 255 ? uint32_t{TENON_MESH_TRANSLUCENT} : 0),
            .reserved = {},
            .to_world = {plain(matrix[0]), plain(matrix[1]), plain(matrix[2]), plain(matrix[3])},
        });
    if (frame.buffers.empty() || frame.buffers.back() != geometry.buffer) {
        frame.buffers.push_back(geometry.buffer);
    }
}

Meshes::Geometry Meshes::geometry_of(MeshBytes mesh, fs::path file) {
    glm::vec3 low(Bounds::huge);
    glm::vec3 high(-Bounds::huge);
    for (const tenon_vertex& vertex : std::span(mesh.data().vertices, mesh.vertex_count)) {
        low = glm::min(low, vector_of(vertex.position));
        high = glm::max(high, vector_of(vertex.position));
    }
    return {buffers_->make(std::move(mesh.bytes)),
            mesh.vertex_count,
            mesh.index_count,
            plain(low),
            plain(high),
            std::move(file)};
}

void set_view(Pen& pen, const tenon_perspective& perspective, const tenon_lighting& lighting) {
    const auto& [eye, target, up, field_of_view, nearest, farthest] = perspective;
    const glm::vec3 ahead = vector_of(target) - vector_of(eye);
    if (!(nearest > 0 && farthest > nearest && field_of_view > 0 &&
          field_of_view < std::numbers::pi_v<float> && glm::length(ahead) > 0 &&
          std::isfinite(farthest + glm::length(ahead)))) {
        throw Error(fmt::format("a view is from {} to {} deep and {} radians high, and its target "
                                "is {} from its eye. Make all of these positive and finite, the "
                                "far end the greater, and the angle less than pi.",
                                nearest, farthest, field_of_view, glm::length(ahead)));
    }
    Frame& frame = pen.frame_for("a view");
    const Bounds area = pen.place().clip;
    const Vec2 size = area.empty() ? Vec2{1, 1} : area.high - area.low;

    // Looking straight up or down leaves `up` no say.
    glm::vec3 top = vector_of(up);
    if (glm::length(glm::cross(glm::normalize(ahead), top)) < 1e-6F) {
        top = std::abs(ahead.z) < std::abs(ahead.y) ? glm::vec3(0, 0, -1) : glm::vec3(0, 1, 0);
    }
    const glm::mat4 to_clip = squeeze(area, pen.surface().size) *
                              glm::perspective(field_of_view, size.x / size.y, nearest, farthest) *
                              glm::lookAt(vector_of(eye), vector_of(target), top);
    tenon_view view{perspective, lighting, {}};
    std::copy_n(glm::value_ptr(to_clip), 16, view.to_clip);
    pen.adjust().view = static_cast<uint32_t>(frame.views.size());
    frame.views.push_back(view);
}

} // namespace tenon::canvas
