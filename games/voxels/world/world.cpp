#include "world/world.hpp"

#include <tenon/kit/random.hpp>
#include <tenon/wire.hpp>

#include <algorithm>
#include <span>

namespace voxels {
namespace {

/// The checksum is the sum of these.
uint64_t share_of(size_t index, Block block) {
    return block == Block::Air ? 0
                               : tenon::Random(index << 8U | static_cast<uint8_t>(block)).bits();
}

/// A packed world is its width in chunks, and then runs of like blocks.
struct Run {
    Block block{};
    uint16_t length = 0;

    void wire(tenon::Wire& wire) {
        wire.within(block, Block::Air, last_block);
        wire.within(length, 1, chunk_volume);
    }
};

} // namespace

World::World(int chunks_across)
    : across_(chunks_across),
      blocks_(static_cast<size_t>(across_ * across_) * layers * chunk_volume) {}

std::string World::pack() const {
    std::string bytes;
    auto wire = tenon::Wire::writing(bytes);
    int across = across_;
    wire(across);
    for (size_t start = 0, end = 0; start < blocks_.size(); start = end) {
        while (end < blocks_.size() && blocks_[end] == blocks_[start] &&
               end - start < chunk_volume) {
            ++end;
        }
        Run run{blocks_[start], static_cast<uint16_t>(end - start)};
        wire(run);
    }
    return bytes;
}

World World::unpack(std::string_view bytes) {
    auto wire = tenon::Wire::reading(bytes);
    int across = 0;
    wire.within(across, 1, most_chunks_across);

    // It grows as it is read, so that a few bytes cannot cost a large world's memory.
    World world;
    world.across_ = across;
    const size_t volume = static_cast<size_t>(across * across) * layers * chunk_volume;
    world.blocks_.reserve(volume);
    while (world.blocks_.size() < volume) {
        Run run;
        wire(run);
        const size_t start = world.blocks_.size();
        wire.expect(run.length <= volume - start, "The world has too many blocks.");
        world.blocks_.resize(start + run.length, run.block);
        for (size_t i = 0; i < run.length && run.block != Block::Air; ++i) {
            world.checksum_ += share_of(start + i, run.block);
        }
    }
    wire.finish();
    return world;
}

void World::set(Cell cell, Block block) {
    if (contains(cell)) {
        const size_t index = index_of(cell);
        checksum_ += share_of(index, block) - share_of(index, std::exchange(blocks_[index], block));
    }
}

int World::ground_at(int x, int z) const {
    int height = world_height;
    while (height > 0 && at({x, height - 1, z}) == Block::Air) {
        --height;
    }
    return height;
}

Cell World::corner_of(size_t chunk) const {
    const int column = static_cast<int>(chunk) / layers;
    return Cell{column % across_, static_cast<int>(chunk) % layers, column / across_} * chunk_size;
}

bool World::is_empty(size_t chunk) const {
    return std::ranges::all_of(std::span(blocks_).subspan(chunk * chunk_volume, chunk_volume),
                               [](Block block) { return block == Block::Air; });
}

void World::fields(Fields& keep) {
    keep("across", across_);
    keep("blocks", blocks_);
    keep("checksum", checksum_);
}

} // namespace voxels
