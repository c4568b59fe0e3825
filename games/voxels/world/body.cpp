#include "world/body.hpp"

#include <glm/gtc/constants.hpp>

namespace voxels {
namespace {

constexpr float half_width = 0.3F;
constexpr float stature = 1.8F;

Cell lowest_cell(Point feet) {
    return {glm::floor(feet - Point{half_width, 0, half_width})};
}

Cell highest_cell(Point feet) {
    return {glm::floor(feet + Point{half_width, stature, half_width})};
}

/// The world's sides and floor are walls.
bool collides(const World& world, Point feet) {
    bool blocked = false;
    for_each_cell(lowest_cell(feet), highest_cell(feet), [&](Cell cell) {
        blocked |=
            world.at(cell) != Block::Air || !world.contains({cell.x, glm::min(cell.y, 0), cell.z});
    });
    return blocked;
}

/// Goes as much of a short way as is free. False if that is not all of it.
bool slide(const World& world, Point& feet, Point way) {
    if (!collides(world, feet + way)) {
        feet += way;
        return true;
    }
    for (int halvings = 0; halvings < 6; ++halvings) {
        way /= 2;
        feet += collides(world, feet + way) ? Point{} : way;
    }
    return false;
}

} // namespace

Point Pose::gaze() const {
    return {-std::sin(yaw) * std::cos(pitch), std::sin(pitch), -std::cos(yaw) * std::cos(pitch)};
}

bool Pose::occupies(Cell cell) const {
    return cell == glm::clamp(cell, lowest_cell(feet), highest_cell(feet));
}

void Pose::fields(Fields& keep) {
    keep("feet", feet);
    keep("yaw", yaw);
    keep("pitch", pitch);
}

Pose between(const Pose& from, const Pose& to, float amount) {
    return {glm::mix(from.feet, to.feet, amount),
            from.yaw + amount * std::remainder(to.yaw - from.yaw, glm::two_pi<float>()),
            glm::mix(from.pitch, to.pitch, amount)};
}

Pose spawn_pose(const World& world, uint32_t place) {
    Pose pose{.yaw = std::remainder(static_cast<float>(place % 1024) * 1.2F, glm::two_pi<float>())};
    const Cell column(Point(world.size()) / 2.0F - pose.gaze() * 4.0F);
    pose.feet =
        Point(column.x, world.ground_at(column.x, column.z), column.z) + Point{0.5F, 0, 0.5F};
    return pose;
}

std::optional<Hit> cast_ray(const World& world, Point from, Point direction, float length) {
    Hit hit{Cell(glm::floor(from)), Cell(glm::floor(from))};
    const Cell step = Cell(glm::greaterThan(direction, Point{})) * 2 - 1;
    const Point stride = 1.0F / glm::max(glm::abs(direction), 1e-9F);
    Point next_wall = glm::abs(Point(hit.cell + glm::max(step, 0)) - from) * stride;
    while (world.at(hit.cell) == Block::Air) {
        const int axis = next_wall.x < glm::min(next_wall.y, next_wall.z) ? 0
                         : next_wall.y < next_wall.z                      ? 1
                                                                          : 2;
        if (next_wall[axis] > length) {
            return std::nullopt;
        }
        hit.before = hit.cell;
        hit.cell[axis] += step[axis];
        next_wall[axis] += stride[axis];
    }
    return hit;
}

void Body::move(const World& world, Point wanted, bool jump, float dt) {
    while (pose.feet.y < world_height && collides(world, pose.feet)) {
        pose.feet.y = std::floor(pose.feet.y) + 1; // Somebody has built here.
    }
    const bool swims = pose.feet.y < sea_level - 0.6F;
    const float rise = jump && (grounded || swims) ? (swims ? 6.0F : 8.4F) : velocity.y - 28 * dt;
    velocity = glm::mix(velocity, wanted * (swims ? 0.6F : 1), glm::min(14 * dt, 1.0F));
    velocity.y = glm::max(rise, swims ? -2.5F : -40.0F);

    // Steps are short, so that none passes through a block.
    const int steps = 1 + static_cast<int>(2 * glm::length(velocity) * dt);
    grounded = false;
    for (int step = 0; step < steps; ++step) {
        for (const int axis : {1, 0, 2}) {
            Point way{};
            way[axis] = velocity[axis] * dt / static_cast<float>(steps);
            if (!slide(world, pose.feet, way)) {
                grounded |= way.y < 0;
                velocity[axis] = 0;
            }
        }
    }
}

void Body::fields(Fields& keep) {
    keep("pose", pose);
    keep("velocity", velocity);
    keep("grounded", grounded);
}

} // namespace voxels
