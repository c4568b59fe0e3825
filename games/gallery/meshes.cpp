#include "pages.hpp"

#include <cmath>
#include <tuple>
#include <vector>

namespace gallery {
namespace {

struct Surface {
    std::vector<Vertex> vertices;
    std::vector<uint32_t> indices;

    /// Adds a grid of quads through `point(u, v)`, for u and v from 0 to 1.
    template <class Point> void add_grid(uint32_t cells, Point&& point) {
        for (uint32_t v = 0; v <= cells; ++v) {
            for (uint32_t u = 0; u <= cells; ++u) {
                const auto at = static_cast<uint32_t>(vertices.size());
                vertices.push_back(point(Vec2{static_cast<float>(u), static_cast<float>(v)} /
                                         static_cast<float>(cells)));
                if (u < cells && v < cells) {
                    const uint32_t below = at + cells + 1;
                    indices.insert(indices.end(), {at, below, at + 1, at + 1, below, below + 1});
                }
            }
        }
    }
};

Surface ball() {
    Surface surface;
    surface.add_grid(32, [](Vec2 uv) {
        const float ring = std::sin(uv.y * turn / 2);
        const Vec3 point{ring * std::sin(uv.x * turn), std::cos(uv.y * turn / 2),
                         ring * std::cos(uv.x * turn)};
        return Vertex{.position = point, .normal = point};
    });
    return surface;
}

/// With no normals, so each face is lit flat.
Surface cube() {
    Surface surface;
    for (const float side : {-1.0F, 1.0F}) {
        for (int axis = 0; axis < 3; ++axis) {
            surface.add_grid(1, [&](Vec2 uv) {
                const Vec3 p{side * (2 * uv.x - 1), 1 - 2 * uv.y, side};
                const std::array turned{p, Vec3{p.z, p.x, p.y}, Vec3{p.y, p.z, p.x}};
                return Vertex{.position = turned[static_cast<size_t>(axis)], .uv = uv};
            });
        }
    }
    return surface;
}

Surface hills() {
    Surface surface;
    surface.add_grid(64, [](Vec2 uv) {
        const Vec2 place = (uv - centre) * 120;
        const float rise = std::fmin(dot(place, place) / 500, 1.0F) *
                           (2 + 2 * std::sin(place.x / 4) * std::cos(place.y / 5));
        return Vertex{.position = {place.x, rise - 1, place.y},
                      .color = rise > 3 ? chalk : Color{84, 150, 104}};
    });
    return surface;
}

} // namespace

void make_meshes(const Resources& resources) {
    for (const auto& [name, surface] :
         {std::pair{"ball", ball()}, {"cube", cube()}, {"hills", hills()}}) {
        std::ignore = resources.meshes.make(name, surface.vertices, surface.indices);
    }
}

void draw_meshes(Canvas& canvas, Moment moment) {
    constexpr Color haze{96, 122, 168};
    const Meshes meshes = canvas.meshes();
    canvas.clear(haze);
    canvas.view({.eye = {2 * std::sin(moment.seconds / 3), 3, 10},
                 .target = {0, 0.5F, 0},
                 .field_of_view = 0.8F},
                {.fog = haze, .fog_start = 15, .fog_end = 70});
    canvas.mesh(meshes.load("hills"));
    canvas.mesh(meshes.load("ball"), {0, 0.3F, 0}, {.scale = {1.3F, 1.3F, 1.3F}, .tint = coral});
    canvas.mesh(meshes.load("cube"), {-3.5F, 0, 0},
                {.rotation = {0, moment.seconds, 0}, .image = canvas.images().load("tiles")});
    for (float z = 6; z > -30; z -= 3) {
        canvas.mesh(meshes.load("cube"), {5, 0, z}, {.scale = {0.08F, 1, 0.08F}, .tint = slate});
        canvas.mesh(meshes.load("ball"), {5, 1.1F, z},
                    {.scale = {0.13F, 0.13F, 0.13F}, .tint = {255, 240, 200}, .lit = false});
    }
    canvas.mesh(meshes.load("cube"), {1.8F, -0.2F, 2.5F},
                {.rotation = {0, 0.5F, 0}, .scale = {0.8F, 0.8F, 0.8F}, .tint = sky.faded(0.6F)});
}

} // namespace gallery
