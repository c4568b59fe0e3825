#include "picture/landscape.hpp"

#include "picture/mesher.hpp"

#include <algorithm>

namespace voxels {

void Landscape::reset(const World& world) {
    meshes_.resize(world.chunk_count());
    for (size_t chunk = 0; chunk < meshes_.size(); ++chunk) {
        stale_.insert(chunk);
    }
}

void Landscape::touch(const World& world, Cell cell) {
    for_each_cell(cell - 1, cell + 1, [&](Cell near) {
        if (world.contains(near)) {
            stale_.insert(world.chunk_of(near));
        }
    });
}

size_t Landscape::refresh(const World& world, tenon::Meshes meshes, size_t most) {
    size_t count = 0;
    for (; count < most && !stale_.empty(); ++count) {
        const size_t chunk = stale_.extract(stale_.begin()).value();
        Surface surface;
        add_chunk(surface, world, chunk);
        if (surface.vertices.empty()) {
            meshes.free(std::exchange(meshes_[chunk], {}));
        } else {
            meshes_[chunk] = surface.make(meshes, "chunk " + std::to_string(chunk));
        }
    }
    return count;
}

float Landscape::progress() const {
    return meshes_.empty()
               ? 0
               : 1 - static_cast<float>(stale_.size()) / static_cast<float>(meshes_.size());
}

void Landscape::draw(tenon::Canvas& canvas, const World& world, Point eye) const {
    std::vector<std::pair<float, size_t>> by_distance;
    for (size_t chunk = 0; chunk < meshes_.size(); ++chunk) {
        const Point middle(world.corner_of(chunk) + chunk_size / 2);
        by_distance.emplace_back(glm::distance(middle, eye), chunk);
    }
    std::ranges::sort(by_distance);
    for (const auto& [distance, chunk] : by_distance) {
        canvas.mesh(meshes_[chunk], {}, {.lit = false});
    }
}

void Landscape::free(tenon::Meshes meshes) {
    for (tenon::Mesh& mesh : meshes_) {
        meshes.free(std::exchange(mesh, {}));
    }
}

} // namespace voxels
