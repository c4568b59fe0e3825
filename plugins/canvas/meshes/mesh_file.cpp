#include "meshes/mesh_file.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cerrno>
#include <cmath>
#include <cstring>
#include <fstream>

namespace tenon::canvas {
namespace {

static_assert(std::endian::native == std::endian::little);

struct MeshHeader {
    std::array<char, 12> signature{'t', 'e', 'n', 'o', 'n', ' ', 'm', 'e', 's', 'h', '\r', '\n'};
    uint32_t version = 1;
    uint32_t vertex_count = 0;
    uint32_t index_count = 0;
};

size_t checked_size(size_t vertices, size_t indices) {
    const size_t size = vertices * sizeof(tenon_vertex) + indices * sizeof(uint32_t);
    if (std::max({vertices, indices, size}) > TENON_MAX_MESH_BYTES) {
        throw Error(fmt::format("it has {} vertices and {} indices, and the limit is 1 GiB. Cut it "
                                "into parts",
                                vertices, indices));
    }
    return size;
}

} // namespace

tenon_mesh_data MeshBytes::data() const {
    const auto* vertices = reinterpret_cast<const tenon_vertex*>(bytes.data());
    return {vertices, vertex_count, reinterpret_cast<const uint32_t*>(vertices + vertex_count),
            index_count};
}

void check_mesh(const tenon_mesh_data& data) {
    checked_size(data.vertex_count, data.index_count);
    const bool indexed = data.index_count != 0;
    if (const size_t corners = indexed ? data.index_count : data.vertex_count; corners % 3 != 0) {
        throw Error(fmt::format("it has {} {}. Give three for each triangle", corners,
                                indexed ? "indices" : "vertices and no indices"));
    }
    const std::span indices(data.indices, data.index_count);
    const auto stray =
        std::ranges::find_if(indices, [&](uint32_t index) { return index >= data.vertex_count; });
    if (stray != indices.end()) {
        throw Error(fmt::format("index {} is {}, and there are {} vertices. Count them from 0",
                                stray - indices.begin(), *stray, data.vertex_count));
    }
    const std::span vertices(data.vertices, data.vertex_count);
    const auto lost = std::ranges::find_if(vertices, [](const tenon_vertex& vertex) {
        return !std::isfinite(vertex.position.x + vertex.position.y + vertex.position.z);
    });
    if (lost != vertices.end()) {
        throw Error(fmt::format("the position of vertex {} is not finite. Look for a division by 0",
                                lost - vertices.begin()));
    }
}

MeshBytes read_mesh(const fs::path& file) {
    return loading("mesh", file, [&] {
        const Stream stream = open_file(file);
        const MeshHeader expected;
        MeshHeader header;
        if (std::fread(&header, sizeof header, 1, stream.get()) != 1 ||
            header.signature != expected.signature) {
            throw Error("it does not start as a Tenon mesh does. Write it with `meshes.save`, and "
                        "copy it as binary");
        }
        if (header.version != expected.version) {
            throw Error(fmt::format("it is of version {}, and this Tenon reads {}. Save it again",
                                    header.version, expected.version));
        }
        const size_t size = checked_size(header.vertex_count, header.index_count);
        if (fs::file_size(file) != sizeof header + size) {
            throw Error(fmt::format("it has {} bytes, and should have {}. Copy or save it again",
                                    fs::file_size(file), sizeof header + size));
        }
        MeshBytes mesh{std::string(size, '\0'), header.vertex_count, header.index_count};
        if (std::fread(mesh.bytes.data(), 1, size, stream.get()) != size) {
            throw Error("it ends early. Copy or save it again");
        }
        check_mesh(mesh.data());
        return mesh;
    });
}

// By way of another name, so that a reader never finds half of it.
void write_mesh(const fs::path& file, std::string_view bytes, uint32_t vertex_count,
                uint32_t index_count) {
    const MeshHeader header{.vertex_count = vertex_count, .index_count = index_count};
    const fs::path partial = file.string() + ".partial";
    std::ofstream stream(partial, std::ios::binary);
    stream.write(reinterpret_cast<const char*>(&header), sizeof header) << bytes;
    stream.close();
    if (stream.fail() || std::rename(partial.c_str(), file.c_str()) != 0) {
        const std::string cause = std::strerror(errno);
        std::remove(partial.c_str());
        throw Error(fmt::format("cannot save the mesh {}: {}. Name a file in a folder that can be "
                                "written.",
                                file.string(), cause));
    }
}

} // namespace tenon::canvas
