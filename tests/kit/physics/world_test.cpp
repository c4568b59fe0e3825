// Vectors, motion and the broad phase.

#include "support/stage.hpp"

#include <tenon/kit/physics.hpp>
#include <tenon/kit/random.hpp>

#include <algorithm>

namespace tenon::test {
namespace {

using Pairs = std::vector<std::pair<uint32_t, uint32_t>>;

TEST(Vectors, AnglesRunClockwiseAndLengthsHoldAtAnySize) {
    EXPECT_EQ(perpendicular({1, 0}), (Vec2{0, 1}));
    EXPECT_GT(cross({1, 0}, direction(0.1F)), 0);
    EXPECT_NEAR(angle_of(rotated(direction(0.5F) * 7, 1)), 1.5, 1e-6);
    EXPECT_EQ(distance({1, 1}, {4, 5}), 5);
    EXPECT_EQ(normalised({}), Vec2{});
    EXPECT_EQ(normalised({0, -1e-30F}), (Vec2{0, -1}));
    EXPECT_EQ(normalised({1e30F, 0}), (Vec2{1, 0}));
    EXPECT_EQ(limited({6, 8}, 5), (Vec2{3, 4}));
    EXPECT_EQ(limited({6, 8}, 50), (Vec2{6, 8}));
}

TEST(Motion, OneLongStepEqualsManyTinyOnes) {
    Random random(3);
    const auto any = [&] { return Vec2{random.between(-100, 100), random.between(-100, 100)}; };
    for (int trial = 0; trial < 200; ++trial) {
        const Motion start{any(), any()};
        const Vec2 acceleration = any();
        const float drag = trial % 4 == 0 ? 0 : std::pow(10.0F, random.between(-7, 2));

        // Euler's method along x, with steps so small that its error does not show.
        constexpr int steps = 100'000;
        double position = start.position.x;
        double velocity = start.velocity.x;
        for (int step = 0; step < steps; ++step) {
            position += velocity / steps;
            velocity += (acceleration.x - drag * velocity) / steps;
        }
        const Motion at_once = integrate(start, acceleration, 1, drag);
        ASSERT_NEAR(at_once.position.x, position, 0.002) << drag;
        ASSERT_NEAR(at_once.velocity.x, velocity, 0.002) << drag;

        Motion ticked = start;
        for (int tick = 0; tick < 60; ++tick) {
            ticked = integrate(ticked, acceleration, 1.0F / 60, drag);
        }
        ASSERT_LT(distance(ticked.position, at_once.position), 0.002) << drag;
    }
}

TEST(Motion, ABounceTurnsOnlyWhatGoesIntoTheSurface) {
    EXPECT_EQ(bounce({3, 4}, {0, -1}), (Vec2{3, -4}));
    EXPECT_EQ(bounce({3, 4}, {0, -1}, 0.5F), (Vec2{3, -2}));
    EXPECT_EQ(bounce({3, -4}, {0, -1}), (Vec2{3, -4}));
}

Pairs sorted(std::span<const BroadPhase::Pair> pairs) {
    Pairs copy;
    for (const auto [first, second] : pairs) {
        copy.emplace_back(first, second);
    }
    std::ranges::sort(copy);
    return copy;
}

Pairs try_every_pair(const std::vector<Bounds>& all) {
    Pairs pairs;
    for (uint32_t i = 0; i < all.size(); ++i) {
        for (uint32_t j = i + 1; j < all.size(); ++j) {
            const Bounds& a = all[i];
            const Bounds& b = all[j];
            if (a.low.x <= b.high.x && b.low.x <= a.high.x && a.low.y <= b.high.y &&
                b.low.y <= a.high.y) {
                pairs.emplace_back(i, j);
            }
        }
    }
    return pairs;
}

TEST(BroadPhase, FindsWhatTryingEveryPairDoesWhateverCameBefore) {
    BroadPhase used;
    for (uint64_t seed = 0; seed < 60; ++seed) {
        Random random(seed);
        // Even seeds lie on whole numbers, so that many only touch. Some are vast, or far away.
        const auto number = [&](float low, float high) {
            const float value = random.between(low, high) * (random.below(100) == 0 ? 1e4F : 1);
            return seed % 2 == 0 ? std::round(value) : value;
        };
        const Vec2 world{random.between(0, 100), random.between(0, 100)};
        std::vector<Bounds> all(seed < 3 ? seed : random.below(1200));
        for (Bounds& box : all) {
            box.low = {number(-world.x, world.x), number(-world.y, world.y)};
            box.high = box.low + Vec2{number(0, 4), number(0, 4)};
        }
        if (seed % 5 == 4) {
            all.push_back({{-INFINITY, 5}, {INFINITY, INFINITY}});
        }
        const std::span<const BroadPhase::Pair> found = used.pairs(all);
        ASSERT_TRUE(sorted(found) == try_every_pair(all)) << seed;
        ASSERT_TRUE(std::ranges::equal(found, BroadPhase().pairs(all))) << seed;
    }
}

// Trying every pair of these would outlast the test's time limit.
TEST(BroadPhase, ALongRowOrColumnIsNoTrouble) {
    for (const Vec2 step : {Vec2{1, 0}, Vec2{0, 1}}) {
        std::vector<Bounds> chain(1'000'000);
        for (size_t i = 0; i < chain.size(); ++i) {
            chain[i] = bounds(Circle{step * float(i), 0.75F});
        }
        chain.push_back({{-2e9F, -2e9F}, {-1e9F, 2e9F}});
        EXPECT_EQ(BroadPhase().pairs(chain).size(), 999'999U);
    }
}

TEST(BroadPhase, BadBoundsAndTooManyPairsAreRefused) {
    BroadPhase broad_phase;
    const auto refuses = [&](const std::vector<Bounds>& all, const std::string& why) {
        return fails([&] { broad_phase.pairs(all); }, {why});
    };
    EXPECT_TRUE(refuses({{}, {{1, 0}, {0, 1}}}, "bounds number 1 are inside out"));
    EXPECT_TRUE(refuses({{{0, NAN}, {1, 1}}}, "not numbers"));
    EXPECT_TRUE(refuses(std::vector<Bounds>(100'000), "more than 16777216 pairs"));
    EXPECT_EQ(broad_phase.pairs(std::vector<Bounds>(3)).size(), 3U);
}

} // namespace
} // namespace tenon::test
