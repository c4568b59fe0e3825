#include "picture/scenery.hpp"

#include <tenon/kit/random.hpp>

#include <glm/gtc/constants.hpp>

namespace voxels {

void add_sky(Surface& surface, Point middle, float radius, float horizon) {
    constexpr int steps = 16;
    constexpr Color zenith{74, 140, 226};
    const auto vertex = [&](int around, int up) {
        const float angle = glm::two_pi<float>() * static_cast<float>(around) / steps;
        const float rise = static_cast<float>(up) / steps;
        const float height = glm::mix(horizon, 1.0F, rise);
        const float ring = std::sqrt(glm::max(1 - height * height, 0.0F));
        const Point way{ring * std::cos(angle), height, ring * std::sin(angle)};
        const float blue = 1 - (1 - rise) * (1 - rise) * (1 - rise);
        return tenon::Vertex{plain(middle + way * radius),
                             color_of(glm::mix(channels_of(haze), channels_of(zenith), blue))};
    };
    for_each_cell({}, {steps - 1, steps - 1, 0}, [&](Cell at) {
        surface.add_quad({vertex(at.x, at.y), vertex(at.x + 1, at.y), vertex(at.x + 1, at.y + 1),
                          vertex(at.x, at.y + 1)});
    });
}

void add_clouds(Surface& surface, Point low, Point high, int count, uint64_t seed) {
    tenon::Random random(seed);
    const auto anywhere = [&](Point from, Point to) {
        return Point{random.between(from.x, to.x), random.between(from.y, to.y),
                     random.between(from.z, to.z)};
    };
    for (int cloud = 0; cloud < count; ++cloud) {
        const Point middle = anywhere(low, high);
        for (int puff = 0; puff < 3; ++puff) {
            const Point place = middle + anywhere({-6, -1, -4}, {6, 1, 4});
            const Point half = anywhere({3, 0.7F, 2}, {7, 1.4F, 5});
            surface.add_box(place - half, place + half, {255, 255, 255}, 0.22F);
        }
    }
}

Surface plane(float radius) {
    Surface surface;
    surface.add_quad({{{{-radius, 0, -radius}},
                       {{-radius, 0, radius}},
                       {{radius, 0, radius}},
                       {{radius, 0, -radius}}}});
    return surface;
}

Surface block_outline() {
    Surface surface;
    for_each_cell({}, {1, 1, 1}, [&](Cell corner) {
        for (int axis = 0; axis < 3; ++axis) {
            Point end(corner);
            if (std::exchange(end[axis], 1.0F) == 0) {
                surface.add_box(Point(corner) - 0.008F, end + 0.008F, {24, 28, 40});
            }
        }
    });
    return surface;
}

Surface trunk() {
    Surface surface;
    surface.add_box({-0.25F, 0.68F, -0.14F}, {0.25F, 1.36F, 0.14F}, {});
    return surface;
}

Surface head() {
    Surface surface;
    surface.add_box({-0.21F, 0, -0.21F}, {0.21F, 0.42F, 0.21F}, {255, 214, 176}, 0.5F);
    surface.add_box({-0.23F, 0.32F, -0.23F}, {0.23F, 0.46F, 0.23F}, {96, 64, 44});
    for (const float x : {-0.13F, 0.06F}) {
        surface.add_box({x, 0.16F, -0.22F}, {x + 0.07F, 0.25F, -0.2F}, {36, 40, 58});
    }
    return surface;
}

Surface limb() {
    Surface surface;
    surface.add_box({-0.1F, -0.68F, -0.1F}, {0.1F, 0.04F, 0.1F}, {215, 215, 215});
    return surface;
}

} // namespace voxels
