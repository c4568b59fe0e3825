#include "picture/bake.hpp"

#include "picture/mesher.hpp"
#include "picture/scenery.hpp"
#include "world/body.hpp"
#include "world/terrain.hpp"

namespace voxels {
namespace {

/// From 0 to 1: how much of a wide sun shows from a point.
float sunlight_at(const World& world, Point point) {
    float seen = 0;
    for_each_cell({-1, -1, -1}, {1, 1, 1}, [&](Cell part) {
        const Point to_sun = glm::normalize(Point{-0.55F, 0.8F, 0.6F} + Point(part) * 0.08F);
        seen += cast_ray(world, point, to_sun, world_height) ? 0 : 1.0F / 27;
    });
    return seen;
}

} // namespace

Surface bake_title() {
    const World world = make_diorama();
    Surface surface;
    for (size_t chunk = 0; chunk < world.chunk_count(); ++chunk) {
        add_chunk(surface, world, chunk);
    }

    constexpr glm::vec3 in_shade{0.7F, 0.76F, 0.92F};
    constexpr glm::vec3 in_sun{1.16F, 1.1F, 0.98F};
    const Point middle = Point(world.size()) / 2.0F;
    const auto point_of = [](tenon::Vec3 vector) { return tenon::twin<Point>(vector); };
    for (size_t i = 0; i < surface.vertices.size(); i += 4) {
        const std::span quad = std::span(surface.vertices).subspan(i, 4);
        const Point centre = point_of(quad[0].position + quad[2].position) / 2.0F;
        for (tenon::Vertex& vertex : quad) {
            // A little in from the corner and off the face, so that the point is in no block.
            const Point corner = point_of(vertex.position);
            const Point probe = glm::mix(corner, centre, 0.1F) + point_of(vertex.normal) * 0.02F;
            const glm::vec3 light = glm::mix(in_shade, in_sun, sunlight_at(world, probe));
            vertex.color = color_of(channels_of(vertex.color) * light);
            vertex.position = plain(corner - middle);
        }
    }

    add_clouds(surface, {-130, -48, -130}, {90, -26, 20}, 26, 1);
    add_clouds(surface, {-50, -4, -190}, {30, 16, -110}, 4, 2);
    add_sky(surface, {}, 400, -0.6F);
    return surface;
}

} // namespace voxels
