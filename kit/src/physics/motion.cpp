#include <tenon/kit/physics/motion.hpp>

#include <cmath>

namespace tenon {

Motion integrate(Motion motion, Vec2 acceleration, float dt, float drag) {
    // The solution of dv/dt = a - drag * v. With little drag its terms cancel, so a series serves.
    const double decay = static_cast<double>(drag) * static_cast<double>(dt);
    const bool slight = std::abs(decay) < 1e-4;
    const double coast = slight ? 1 - decay / 2 : -std::expm1(-decay) / decay;
    const double push = slight ? 0.5 - decay / 6 : (1 - coast) / decay;

    const float coasting = static_cast<float>(coast) * dt;
    return {motion.position +
                (motion.velocity * coasting + acceleration * (static_cast<float>(push) * dt * dt)),
            motion.velocity * static_cast<float>(1 - decay * coast) + acceleration * coasting};
}

} // namespace tenon
