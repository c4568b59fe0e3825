// Prints the milliseconds that one tick's broad phase takes, for COUNT moving circles.

#include <tenon/kit/physics.hpp>
#include <tenon/kit/random.hpp>

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <string>

namespace {

using namespace tenon;

struct Ball {
    Motion motion;
    float radius;
};

/// They cover a fifth of a square, whatever their number.
float side_for(size_t count) {
    return 16.5F * std::sqrt(static_cast<float>(count));
}

std::vector<Ball> scatter(size_t count) {
    Random random(1);
    const float side = side_for(count);
    std::vector<Ball> balls(count);
    for (Ball& ball : balls) {
        ball = {{{random.between(0, side), random.between(0, side)},
                 {random.between(-120, 120), random.between(-120, 120)}},
                random.between(2, 6)};
    }
    return balls;
}

void move(std::vector<Ball>& balls) {
    const float side = side_for(balls.size());
    for (Ball& ball : balls) {
        ball.motion = integrate(ball.motion, {}, 1.0F / 60);
        for (float* place : {&ball.motion.position.x, &ball.motion.position.y}) {
            *place -= side * std::floor(*place / side);
        }
    }
}

} // namespace

int main(int argc, char** argv) try {
    using Clock = std::chrono::steady_clock;
    std::vector<Ball> balls = scatter(std::stoul(argc == 2 ? argv[1] : ""));
    std::vector<Bounds> all(balls.size());
    BroadPhase broad_phase;
    std::vector<double> times(std::max<size_t>(3'000'000 / balls.size(), 30));
    size_t found = 0;
    for (double& time : times) {
        move(balls);
        const Clock::time_point start = Clock::now();
        std::ranges::transform(balls, all.begin(), [](const Ball& ball) {
            return bounds(Circle{ball.motion.position, ball.radius});
        });
        found = broad_phase.pairs(all).size();
        time = std::chrono::duration<double, std::milli>(Clock::now() - start).count();
    }
    std::ranges::sort(times);
    std::fprintf(stderr, "%zu pairs\n", found);
    std::printf("%f\n", times[times.size() / 2]);
} catch (const std::exception& error) {
    std::fprintf(stderr, "usage: physics_broad_phase COUNT (%s)\n", error.what());
    return 2;
}
