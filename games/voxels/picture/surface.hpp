// Coloured quads on their way to becoming a mesh. Light is part of their colours.
#pragma once

#include "world/world.hpp"

#include <tenon/resources.hpp>

namespace voxels {

using tenon::Color;

inline tenon::Vec3 plain(Point point) {
    return {point.x, point.y, point.z};
}

/// Red, green and blue, from 0 to 255.
inline glm::vec3 channels_of(Color color) {
    return {color.r, color.g, color.b};
}

inline Color color_of(glm::vec3 channels) {
    const glm::vec<3, uint8_t> bytes(glm::clamp(channels, 0.0F, 255.0F));
    return {bytes.r, bytes.g, bytes.b};
}

/// One side of a unit cube.
struct Face {
    Cell normal;
    std::array<Cell, 4> corners; ///< Anticlockwise from outside.
    float light;
};

inline constexpr std::array<Face, 6> cube_faces{{
    {{0, 1, 0}, {{{0, 1, 0}, {0, 1, 1}, {1, 1, 1}, {1, 1, 0}}}, 1},
    {{0, -1, 0}, {{{0, 0, 0}, {1, 0, 0}, {1, 0, 1}, {0, 0, 1}}}, 0.58F},
    {{1, 0, 0}, {{{1, 0, 0}, {1, 1, 0}, {1, 1, 1}, {1, 0, 1}}}, 0.78F},
    {{-1, 0, 0}, {{{0, 0, 0}, {0, 0, 1}, {0, 1, 1}, {0, 1, 0}}}, 0.74F},
    {{0, 0, 1}, {{{0, 0, 1}, {1, 0, 1}, {1, 1, 1}, {0, 1, 1}}}, 0.88F},
    {{0, 0, -1}, {{{0, 0, 0}, {0, 1, 0}, {1, 1, 0}, {1, 0, 0}}}, 0.68F},
}};

struct Surface {
    std::vector<tenon::Vertex> vertices;
    std::vector<uint32_t> indices;

    /// It is cut into triangles from the corner `first`.
    void add_quad(const std::array<tenon::Vertex, 4>& corners, uint32_t first = 0) {
        for (const uint32_t corner : {0U, 1U, 2U, 0U, 2U, 3U}) {
            indices.push_back(static_cast<uint32_t>(vertices.size()) + (first + corner) % 4);
        }
        vertices.insert(vertices.end(), corners.begin(), corners.end());
    }

    /// `shade` is how much darker the sides that face away from the sun are, from 0 to 1.
    void add_box(Point low, Point high, Color color, float shade = 1) {
        for (const Face& face : cube_faces) {
            std::array<tenon::Vertex, 4> quad;
            for (size_t i = 0; i < quad.size(); ++i) {
                quad[i] = {plain(glm::mix(low, high, Point(face.corners[i]))),
                           color_of(channels_of(color) * glm::mix(1.0F, face.light, shade))};
            }
            add_quad(quad);
        }
    }

    [[nodiscard]] tenon::Mesh make(tenon::Meshes meshes, std::string_view name) const {
        return meshes.make(name, vertices, indices);
    }
};

} // namespace voxels
