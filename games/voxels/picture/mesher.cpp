#include "picture/mesher.hpp"

#include "world/terrain.hpp"

namespace voxels {
namespace {

/// Which blocks are solid, in a chunk and one beyond it all round.
class Solids {
public:
    Solids(const World& world, Cell corner) : origin_(corner - 1) {
        for_each_cell(origin_, corner + chunk_size, [&](Cell cell) {
            solid_[index_of(cell)] = cell.y < 0 || world.at(cell) != Block::Air;
        });
    }

    [[nodiscard]] bool at(Cell cell) const { return solid_[index_of(cell)]; }

    /// From 0 to 3: how many blocks crowd a corner of the face that looks into `open`.
    [[nodiscard]] int crowding(Cell open, const Face& face, Cell corner) const {
        const Cell outwards = (corner * 2 - 1) * (1 - glm::abs(face.normal));
        const Cell one_way = outwards * (face.normal.x == 0 ? Cell{1, 0, 0} : Cell{0, 1, 0});
        const int sides = (at(open + one_way) ? 1 : 0) + (at(open + outwards - one_way) ? 1 : 0);
        return sides == 2 ? 3 : sides + (at(open + outwards) ? 1 : 0);
    }

private:
    static constexpr int width = chunk_size + 2;

    [[nodiscard]] size_t index_of(Cell cell) const {
        const Cell within = cell - origin_;
        const int index = (within.y * width + within.z) * width + within.x;
        return static_cast<size_t>(index);
    }

    Cell origin_;
    std::array<bool, size_t{width} * width * width> solid_{};
};

void add_face(Surface& surface, const Solids& solids, Cell cell, Block block, const Face& face) {
    const Material material = material_of(block);
    const float light = face.light * (0.95F + 0.09F * speckle(cell));
    std::array<tenon::Vertex, 4> quad;
    std::array<int, 4> crowding{};
    for (size_t i = 0; i < quad.size(); ++i) {
        const Cell corner = face.corners[i];
        const Point place(cell + corner);
        const float of_top = face.normal.y > 0 ? 1 : 0.6F * static_cast<float>(corner.y);
        const glm::vec3 own =
            glm::mix(channels_of(material.side), channels_of(material.top), of_top);
        crowding[i] = solids.crowding(cell + face.normal, face, corner);
        const glm::vec3 lit = own * light * (1 - 0.14F * static_cast<float>(crowding[i]));
        const float depth = glm::clamp((sea_level - place.y) / (sea_level - 1), 0.0F, 1.0F);
        quad[i] = {plain(place), color_of(glm::mix(lit, channels_of(deep_water), depth)),
                   plain(face.normal)};
    }
    // The cut avoids the darker corners, or their shade would run along it.
    surface.add_quad(quad, crowding[0] + crowding[2] > crowding[1] + crowding[3] ? 1 : 0);
}

} // namespace

void add_chunk(Surface& surface, const World& world, size_t chunk) {
    if (world.is_empty(chunk)) {
        return;
    }
    const Cell corner = world.corner_of(chunk);
    const Solids solids(world, corner);
    for_each_cell(corner, corner + (chunk_size - 1), [&](Cell cell) {
        if (!solids.at(cell)) {
            return;
        }
        for (const Face& face : cube_faces) {
            if (!solids.at(cell + face.normal)) {
                add_face(surface, solids, cell, world.at(cell), face);
            }
        }
    });
}

} // namespace voxels
