// Standing, looking and moving among blocks.
#pragma once

#include "world/world.hpp"

#include <optional>

namespace voxels {

/// How far away a player can dig and build.
inline constexpr float reach = 6;

struct Pose {
    Point feet{};
    float yaw = 0;   ///< Anticlockwise from facing along -z.
    float pitch = 0; ///< Up from level.

    [[nodiscard]] Point eye() const { return feet + Point{0, 1.6F, 0}; }
    [[nodiscard]] Point gaze() const;

    /// Whether a player who stands so is partly in the cell.
    [[nodiscard]] bool occupies(Cell cell) const;

    void fields(Fields& keep);
    bool operator==(const Pose&) const = default;
};

/// It turns the short way round.
Pose between(const Pose& from, const Pose& to, float amount);

/// On the ground near the middle of the world, in one of a ring of places, and facing inwards.
Pose spawn_pose(const World& world, uint32_t place);

struct Hit {
    Cell cell{};
    Cell before{}; ///< The one that the ray came from.
};

/// The first block along a ray. `direction` has length 1.
std::optional<Hit> cast_ray(const World& world, Point from, Point direction, float length);

struct Body {
    Pose pose;
    Point velocity{};
    bool grounded = false;

    /// Walks or swims towards the level velocity `wanted`.
    void move(const World& world, Point wanted, bool jump, float dt);
    void fields(Fields& keep);
};

} // namespace voxels
