// Meshes by name, and the views that they are drawn in.
#pragma once

#include "frame/pen.hpp"
#include "meshes/mesh_file.hpp"
#include "registry.hpp"

namespace tenon::canvas {

class Meshes {
public:
    Meshes(fs::path assets, Buffers& buffers) : assets_(std::move(assets)), buffers_(&buffers) {}

    uint32_t load(std::string_view name);
    tenon_mesh make(std::string_view name, const tenon_mesh_data& data);
    void save(tenon_mesh mesh, std::string_view file);
    void free(uint32_t id) { registry_.erase(id); }
    void file_changed(const fs::path& file);
    [[nodiscard]] const char* name_of(uint32_t id) { return registry_.name_of(id); }

    void draw(Pen& pen, tenon_mesh mesh, tenon_vec3 position, const tenon_mesh_style& style);

private:
    struct Geometry {
        std::shared_ptr<Buffer> buffer;
        uint32_t vertex_count, index_count;
        tenon_vec3 low, high;
        fs::path file; ///< That it was read from, if any.
    };

    Geometry geometry_of(MeshBytes mesh, fs::path file);

    fs::path assets_;
    Buffers* buffers_;
    Registry<Geometry> registry_{"mesh"};
};

/// Throws for a perspective that shows nothing.
void set_view(Pen& pen, const tenon_perspective& perspective, const tenon_lighting& lighting);

} // namespace tenon::canvas
