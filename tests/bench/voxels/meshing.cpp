// Meshes a whole island, and then edits it, through the game's own Landscape and the real canvas.
// It prints its figures as JSON, with times in milliseconds.

#include "picture/landscape.hpp"
#include "picture/mesher.hpp"
#include "world/terrain.hpp"

#include <tenon/game.hpp>
#include <tenon/kit/random.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <chrono>

namespace {

using namespace voxels;

double milliseconds_of(auto&& job) {
    const auto start = std::chrono::steady_clock::now();
    job();
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start)
        .count();
}

struct Meshing : tenon::Game {
    World world;
    Landscape landscape;
    tenon::Random random{7};
    double whole = 0;
    std::vector<double> edits;
    size_t most_chunks = 0;

    void init(tenon::Tick& tick) override {
        world = make_island(tick.host.setting("world_size", 8), 7);
        landscape.reset(world);
    }

    void update(tenon::Tick& tick) override {
        if (landscape.progress() < 1) {
            whole += milliseconds_of([&] { landscape.refresh(world, tick.meshes, 48); });
            return;
        }
        // Every other edit is where chunks meet, which is the worst case.
        const auto anywhere = [&] {
            const auto place =
                static_cast<int>(random.below(static_cast<uint32_t>(world.size().x)));
            return edits.size() % 2 == 0 ? place : place - place % chunk_size;
        };
        Cell cell{anywhere(), 0, anywhere()};
        cell.y = std::max(world.ground_at(cell.x, cell.z) - 1, 0);
        edits.push_back(milliseconds_of([&] {
            world.set(cell, Block::Air);
            landscape.touch(world, cell);
            most_chunks = std::max(most_chunks, landscape.refresh(world, tick.meshes));
        }));
    }

    void shutdown(tenon::Tick& /*tick*/) override {
        size_t blocks = 0;
        for_each_cell({}, world.size() - 1,
                      [&](Cell cell) { blocks += world.at(cell) != Block::Air ? 1U : 0U; });
        size_t faces = 0;
        for (size_t chunk = 0; chunk < world.chunk_count(); ++chunk) {
            Surface surface;
            add_chunk(surface, world, chunk);
            faces += surface.vertices.size() / 4;
        }
        std::ranges::sort(edits);
        fmt::print(
            R"({{"blocks": {}, "faces": {}, "whole": {}, "median": {}, "longest": {}, "chunks": {}}})",
            blocks, faces, whole, edits.at(edits.size() / 2), edits.back(), most_chunks);
    }
};

} // namespace

TENON_GAME(Meshing)
