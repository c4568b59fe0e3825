// A box of blocks, kept in chunks.
#pragma once

#include "world/block.hpp"

#include <tenon/fields.hpp>

#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/vec3.hpp>
#include <glm/vector_relational.hpp>

namespace voxels {

using tenon::Fields;

/// A block's place. It fills the space from there to one more along each axis, and y is up.
using Cell = glm::ivec3;
using Point = glm::vec3;

inline constexpr int chunk_size = 16;
inline constexpr size_t chunk_volume = size_t{chunk_size} * chunk_size * chunk_size;
inline constexpr int world_height = 64;
inline constexpr int most_chunks_across = 32;
inline constexpr int sea_level = 12;

/// Calls `visit(Cell)` from `first` to `last`, along x, then z, then y.
void for_each_cell(Cell first, Cell last, auto&& visit) {
    for (int y = first.y; y <= last.y; ++y) {
        for (int z = first.z; z <= last.z; ++z) {
            for (int x = first.x; x <= last.x; ++x) {
                visit(Cell{x, y, z});
            }
        }
    }
}

class World {
public:
    /// It is square, and all air.
    explicit World(int chunks_across = 0);

    /// Throws a BadMessage unless `pack` could have made these bytes.
    static World unpack(std::string_view bytes);
    [[nodiscard]] std::string pack() const;

    [[nodiscard]] Cell size() const {
        return {across_ * chunk_size, world_height, across_ * chunk_size};
    }

    [[nodiscard]] bool contains(Cell cell) const {
        const Cell limit = size();
        return (cell.x | cell.y | cell.z) >= 0 && cell.x < limit.x && cell.y < limit.y &&
               cell.z < limit.z;
    }

    /// Outside there is air.
    [[nodiscard]] Block at(Cell cell) const {
        return contains(cell) ? blocks_[index_of(cell)] : Block::Air;
    }

    /// Outside it does nothing.
    void set(Cell cell, Block block);

    /// The height of a column's highest block, plus one.
    [[nodiscard]] int ground_at(int x, int z) const;

    /// It follows from the blocks alone, and costs nothing to ask for.
    [[nodiscard]] uint64_t checksum() const { return checksum_; }

    [[nodiscard]] size_t chunk_count() const { return blocks_.size() / chunk_volume; }
    [[nodiscard]] size_t chunk_of(Cell cell) const { return index_of(cell) / chunk_volume; }
    [[nodiscard]] Cell corner_of(size_t chunk) const;
    [[nodiscard]] bool is_empty(size_t chunk) const;

    void fields(Fields& keep);
    bool operator==(const World&) const = default;

private:
    static constexpr int layers = world_height / chunk_size;

    [[nodiscard]] size_t index_of(Cell cell) const {
        const glm::uvec3 chunk = glm::uvec3(cell) / unsigned{chunk_size};
        const glm::uvec3 within = glm::uvec3(cell) % unsigned{chunk_size};
        const size_t column = size_t{chunk.z} * static_cast<size_t>(across_) + chunk.x;
        return (column * layers + chunk.y) * chunk_volume +
               size_t{(within.y * chunk_size + within.z) * chunk_size + within.x};
    }

    int across_;
    std::vector<Block> blocks_;
    uint64_t checksum_ = 0;
};

} // namespace voxels
