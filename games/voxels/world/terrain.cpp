#include "world/terrain.hpp"

#include <tenon/kit/random.hpp>

#include <glm/vec2.hpp>

namespace voxels {
namespace {

/// From 0 to 1, with a hill about every `scale` blocks.
float swell(glm::vec2 place, float scale, uint64_t seed) {
    const glm::ivec2 corner(glm::floor(place / scale));
    const glm::vec2 blend = glm::smoothstep(0.0F, 1.0F, glm::fract(place / scale));
    const auto row = [&](int z) {
        return glm::mix(speckle({corner.x, 0, z}, seed), speckle({corner.x + 1, 0, z}, seed),
                        blend.x);
    };
    return glm::mix(row(corner.y), row(corner.y + 1), blend.y);
}

void fill(World& world, Cell first, Cell last, Block block) {
    for_each_cell(first, last, [&](Cell cell) { world.set(cell, block); });
}

/// Stone from `bottom`, under soil that `cover` lies on.
void raise_column(World& world, Cell top, int bottom, Block cover) {
    const Block soil = cover == Block::Grass  ? Block::Earth
                       : cover == Block::Sand ? Block::Sand
                                              : Block::Stone;
    for (Cell cell = top; cell.y >= bottom; --cell.y) {
        world.set(cell, cell.y == top.y ? cover : cell.y > top.y - 3 ? soil : Block::Stone);
    }
}

void plant_tree(World& world, int x, int z) {
    const Cell foot{x, world.ground_at(x, z), z};
    if (world.at(foot - Cell{0, 1, 0}) != Block::Grass) {
        return;
    }
    const Cell crown = foot + Cell{0, 4 + static_cast<int>(3 * speckle(foot)), 0};
    for_each_cell(crown - Cell{2, 1, 2}, crown + 2, [&](Cell cell) {
        if (glm::distance(Point(cell), Point(crown)) < 2.1F + 0.8F * speckle(cell)) {
            world.set(cell, Block::Leaves);
        }
    });
    fill(world, foot, crown, Block::Wood);
}

void build_cottage(World& world, Cell corner) {
    const auto put = [&](Cell first, Cell last, Block block) {
        fill(world, corner + first, corner + last, block);
    };
    put({0, -2, 0}, {6, -1, 5}, Block::Stone);
    put({0, 0, 0}, {6, 3, 5}, Block::Snow);
    for (int step = 0; step < 5; ++step) {
        put({step - 1, 3 + step, -1}, {7 - step, 3 + step, 6}, Block::Brick);
        put({step, 3 + step, -1}, {6 - step, 3 + step, 6}, Block::Air);
        put({step, 3 + step, 0}, {6 - step, 3 + step, 5}, Block::Snow);
    }
    for_each_cell({0, 0, 0}, {1, 0, 1}, [&](Cell side) {
        put(side * Cell{6, 0, 5}, side * Cell{6, 0, 5} + Cell{0, 2, 0}, Block::Wood);
    });
    put({1, 0, 1}, {5, 3, 4}, Block::Air);
    put({3, 0, 5}, {3, 1, 5}, Block::Air); // The door,
    put({6, 1, 2}, {6, 1, 3}, Block::Air); // windows,
    put({3, 4, 5}, {3, 4, 5}, Block::Wood);
    put({5, 5, 1}, {5, 8, 1}, Block::Stone); // and the chimney.
}

} // namespace

float speckle(Cell cell, uint64_t seed) {
    const glm::uvec3 bits(cell);
    return tenon::Random(seed * 0x2545F4914F6CDD1DU +
                         (uint64_t{bits.x} << 40U ^ uint64_t{bits.y} << 20U ^ bits.z))
        .between(0, 1);
}

World make_island(int chunks_across, uint64_t seed) {
    World world(chunks_across);
    const Cell last = (world.size() - 1) * Cell{1, 0, 1};
    const float radius = static_cast<float>(last.x) / 2;
    const auto from_middle = [&](Cell cell) {
        return glm::length(glm::vec2(cell.x, cell.z) - radius);
    };
    for_each_cell({}, last, [&](Cell cell) {
        const glm::vec2 place(cell.x, cell.z);
        const float hills = 0.65F * swell(place, 30, seed) + 0.27F * swell(place, 13, seed + 1) +
                            0.08F * swell(place, 5, seed + 2);
        const float wild = glm::smoothstep(5.0F, 30.0F, from_middle(cell));
        const float inland =
            glm::smoothstep(0.0F, glm::min(radius / 2, 26.0F), radius - from_middle(cell));
        cell.y = static_cast<int>(inland * glm::mix(25.0F, 10 + 40 * hills * hills * hills, wild));
        const float level = static_cast<float>(cell.y) + 2 * speckle(cell);
        raise_column(world, cell, 0,
                     cell.y <= sea_level ? Block::Sand
                     : level > 36        ? Block::Snow
                     : level > 31        ? Block::Stone
                                         : Block::Grass);
    });
    for_each_cell({}, last, [&](Cell cell) {
        const float woods = swell({cell.x, cell.z}, 22, seed + 3);
        if (from_middle(cell) > 12 && speckle(cell, seed + 4) < 0.03F * woods * woods) {
            plant_tree(world, cell.x, cell.z);
        }
    });
    return world;
}

World make_diorama() {
    World world(2);
    constexpr int lawn = 34;
    for_each_cell({}, {31, 0, 31}, [&](Cell cell) {
        const glm::vec2 place(cell.x, cell.z);
        const float inland = 12.5F + 3.5F * swell(place, 6, 1) - glm::length(place - 15.5F);
        const float hill = 6 * glm::smoothstep(10.0F, 0.0F, glm::distance(place, {9, 8}));
        const bool path = cell.z > 17 && std::abs(cell.x - 19 + (cell.z - 18) / 3) <= cell.z / 23;
        const float depth = 2 + inland * (0.7F + 0.5F * swell(place, 2.5F, 2));
        if (inland > 0) {
            cell.y = lawn + static_cast<int>(hill) - (inland < 1.5F ? 1 : 0);
            raise_column(world, cell, lawn - static_cast<int>(depth),
                         path ? Block::Sand : Block::Grass);
        }
    });
    build_cottage(world, {16, lawn + 1, 12});
    for (const glm::ivec2 place : {glm::ivec2{9, 8}, {5, 15}, {9, 22}, {18, 5}, {26, 11}}) {
        plant_tree(world, place.x, place.y);
    }
    return world;
}

} // namespace voxels
