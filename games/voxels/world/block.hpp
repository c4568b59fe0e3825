// What the world is made of.
#pragma once

#include <tenon/geometry.hpp>

#include <array>

namespace voxels {

enum class Block : uint8_t { Air, Grass, Earth, Stone, Sand, Wood, Leaves, Brick, Snow };
inline constexpr Block last_block = Block::Snow;

struct Material {
    const char* name;
    tenon::Color top;
    tenon::Color side;
};

constexpr Material material_of(Block block) {
    constexpr std::array<Material, static_cast<size_t>(last_block) + 1> materials{{
        {"Air", {}, {}},
        {"Grass", {118, 190, 84}, {146, 108, 74}},
        {"Earth", {146, 108, 74}, {146, 108, 74}},
        {"Stone", {150, 153, 162}, {150, 153, 162}},
        {"Sand", {236, 218, 160}, {228, 206, 148}},
        {"Wood", {186, 142, 90}, {128, 90, 56}},
        {"Leaves", {72, 156, 78}, {66, 148, 76}},
        {"Brick", {204, 92, 72}, {204, 92, 72}},
        {"Snow", {244, 246, 250}, {240, 238, 232}},
    }};
    return materials[static_cast<size_t>(block)];
}

} // namespace voxels
