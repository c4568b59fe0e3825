// Mesh files.

#include "fuzz/harness.hpp"
#include "meshes/mesh_file.hpp"

#include <cmath>

namespace tenon::fuzz {

std::vector<std::string> seeds() {
    const auto file = [](std::initializer_list<uint32_t> indices) {
        std::vector<uint32_t> words{1, 3, uint32_t(indices.size())};
        words.resize(words.size() + 3 * sizeof(tenon_vertex) / sizeof(uint32_t));
        words.insert(words.end(), indices);
        return std::string("tenon mesh\r\n")
            .append(reinterpret_cast<const char*>(words.data()), words.size() * sizeof(uint32_t));
    };
    return {file({}), file({0, 1, 2, 2, 1, 0})};
}

void read(std::string_view bytes) {
    const canvas::MeshBytes mesh = canvas::read_mesh(file_with(bytes));
    const tenon_mesh_data data = mesh.data();
    const size_t corners = data.index_count != 0 ? data.index_count : data.vertex_count;
    expect(bytes.ends_with(mesh.bytes) && corners % 3 == 0, "it is the file's triangles");
    for (size_t i = 0; i < corners; ++i) {
        const size_t index = data.index_count != 0 ? data.indices[i] : i;
        expect(index < data.vertex_count && std::isfinite(data.vertices[index].position.x),
               "a renderer can follow each index");
    }
}

} // namespace tenon::fuzz
