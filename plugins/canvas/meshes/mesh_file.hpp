// A mesh's buffer, and the file that stores it. docs/meshes.md gives the format.
#pragma once

#include "support/asset_file.hpp"

#include <tenon/mesh.h>

#include <span>

namespace tenon::canvas {

/// The vertices, followed by the indices.
struct MeshBytes {
    std::string bytes;
    uint32_t vertex_count = 0;
    uint32_t index_count = 0;

    /// The view is valid while the bytes do not change.
    [[nodiscard]] tenon_mesh_data data() const;
};

/// Throws the cause and the mend, unless these are triangles within the limit.
void check_mesh(const tenon_mesh_data& data);

/// These throw, naming the file, the cause and the mend.
MeshBytes read_mesh(const fs::path& file);
void write_mesh(const fs::path& file, std::string_view bytes, uint32_t vertex_count,
                uint32_t index_count);

} // namespace tenon::canvas
