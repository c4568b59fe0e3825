// The collision functions, against a brute force that knows only how far a shape reaches in each of
// many directions.

#include "support/stage.hpp"

#include <tenon/kit/physics.hpp>
#include <tenon/kit/random.hpp>

#include <algorithm>
#include <numbers>

namespace tenon::test {
namespace {

constexpr float full_turn = 2 * std::numbers::pi_v<float>;
constexpr float margin = 0.002F;

/// A shape, and apart from it the points and radius that it was made of.
struct Specimen {
    Shape shape;
    std::vector<Vec2> points;
    float radius = 0;

    [[nodiscard]] float reach(Vec2 way) const {
        float furthest = -INFINITY;
        for (const Vec2 point : points) {
            furthest = std::max(furthest, point.x * way.x + point.y * way.y);
        }
        return furthest + radius;
    }
};

Specimen speck(Vec2 at) {
    return {Circle{at, 0}, {at}};
}

/// Half of them lie on whole numbers, where sides are parallel and corners coincide.
class Specimens {
public:
    explicit Specimens(uint64_t seed) : random_(seed), on_grid_(seed % 2 == 0) {}

    float number(float low, float high) {
        const float value = random_.between(low, high);
        return on_grid_ ? std::round(value) : value;
    }

    Vec2 point(float reach) { return {number(-reach, reach), number(-reach, reach)}; }

    Specimen shape() {
        const Vec2 centre = point(5);
        const float rotation = on_grid_ ? 0 : number(0, full_turn);
        std::vector<Vec2> corners;
        const auto placed = [&](const Shape& made) {
            Specimen specimen{made, {}};
            for (const Vec2 corner : corners) {
                specimen.points.push_back(centre + rotated(corner, rotation));
            }
            return specimen;
        };
        switch (random_.below(4)) {
        case 0: {
            const float radius = number(0, 4);
            return {Circle{centre, radius}, {centre}, radius};
        }
        case 1: {
            const Vec2 half{number(0, 4), number(0, 4)};
            corners = {half, -half, {half.x, -half.y}, {-half.x, half.y}};
            return placed(Box{centre, half * 2, rotation});
        }
        case 2: corners = {point(4), point(4)}; break;
        default: corners = round_an_ellipse(); break;
        }
        return placed(Polygon(corners).placed(centre, rotation));
    }

private:
    std::vector<Vec2> round_an_ellipse() {
        const Vec2 size{number(1, 5), number(1, 5) * (random_.below(2) == 0 ? 1.0F : -1.0F)};
        std::vector<Vec2> corners(3 + random_.below(Shape::most_corners - 2));
        for (size_t i = 0; i < corners.size(); ++i) {
            const Vec2 way = direction(full_turn * (float(i) + random_.between(0, 0.8F)) /
                                       float(corners.size()));
            corners[i] = {way.x * size.x, way.y * size.y};
        }
        return corners;
    }

    Random random_;
    bool on_grid_;
};

/// How far apart two shapes are along a direction, if the first may be anywhere on its move.
float gap_along(const Specimen& a, const Specimen& b, Vec2 way, Vec2 move = {}) {
    return -a.reach(-way) + std::min(0.0F, dot(move, way)) - b.reach(way);
}

/// The widest gap in any direction: the distance, or minus the depth.
float brute_gap(const Specimen& a, const Specimen& b, Vec2 move = {}) {
    constexpr int steps = 180;
    const auto at = [&](float angle) { return gap_along(a, b, direction(angle), move); };
    float widest = -INFINITY;
    std::array<float, steps> coarse{};
    for (int i = 0; i < steps; ++i) {
        coarse[i] = at(full_turn * float(i) / steps);
    }
    for (int i = 0; i < steps; ++i) {
        if (coarse[i] < std::max(coarse[(i + 1) % steps], coarse[(i + steps - 1) % steps])) {
            continue;
        }
        float angle = full_turn * float(i) / steps;
        for (float step = full_turn / steps / 2; step > 1e-6F; step /= 2) {
            angle = std::ranges::max({angle - step, angle, angle + step}, {}, at);
        }
        widest = std::max(widest, at(angle));
    }
    return widest;
}

Specimen moved(Specimen specimen, Vec2 by) {
    for (Vec2& point : specimen.points) {
        point += by;
    }
    specimen.shape = specimen.shape.placed(by);
    return specimen;
}

TEST(Collision, OverlapAndPenetrationAgreeWithBruteForce) {
    int overlaps = 0;
    for (uint64_t seed = 0; seed < 2000; ++seed) {
        SCOPED_TRACE(seed);
        Specimens specimens(seed);
        const Specimen a = specimens.shape();
        const Specimen b = specimens.shape();
        const float gap = brute_gap(a, b);
        const std::optional<Penetration> found = penetration(a.shape, b.shape);
        ASSERT_EQ(overlap(a.shape, b.shape), found.has_value());
        ASSERT_NEAR(found ? found->depth : 0, std::max(-gap, 0.0F), margin);
        if (found) {
            ++overlaps;
            ASSERT_NEAR(length(found->normal), 1, 1e-6);
            ASSERT_NEAR(gap_along(a, b, found->normal), gap, margin);
            ASSERT_FALSE(overlap(a.shape.placed(found->normal * (found->depth + margin)), b.shape));
        }
        if (a.radius > 0 && b.radius > 0) {
            ASSERT_EQ(overlap(Circle{a.points[0], a.radius}, Circle{b.points[0], b.radius}),
                      found.has_value());
        }
    }
    EXPECT_GT(overlaps, 400);
}

/// Checks a sweep's answer, and gives whether it was a hit after the start.
bool check_hit(const Specimen& a, Vec2 move, const Specimen& b, const std::optional<Hit>& hit) {
    if (!hit) {
        EXPECT_GT(brute_gap(a, b, move), -margin);
        return false;
    }
    EXPECT_NEAR(length(hit->normal), 1, 1e-6);
    EXPECT_TRUE(hit->fraction >= 0 && hit->fraction <= 1);
    if (brute_gap(a, b) < -margin) {
        EXPECT_EQ(hit->fraction, 0);
        return false;
    }
    // They touch there, along the normal, and the move was towards it: so not before.
    const Specimen there = moved(a, move * hit->fraction);
    EXPECT_NEAR(gap_along(there, b, hit->normal), 0, margin);
    EXPECT_LT(brute_gap(speck(hit->point), there), margin);
    EXPECT_LT(brute_gap(speck(hit->point), b), margin);
    EXPECT_TRUE(dot(move, hit->normal) < 0 || hit->fraction == 0);
    return true;
}

TEST(Collision, SweepsAndRaysAgreeWithBruteForce) {
    int hits = 0;
    for (uint64_t seed = 0; seed < 2000 && !HasFailure(); ++seed) {
        SCOPED_TRACE(seed);
        Specimens specimens(seed);
        const Specimen a = specimens.shape();
        const Specimen b = specimens.shape();
        const Vec2 move = specimens.point(10);
        const Vec2 from = specimens.point(8);
        hits += int(check_hit(a, move, b, sweep(a.shape, move, b.shape)));
        hits += int(check_hit(speck(from), move - from, b, cast_ray(from, move, b.shape)));

        const Bounds box = bounds(a.shape, move);
        EXPECT_NEAR(box.high.x, a.reach({1, 0}) + std::max(move.x, 0.0F), margin);
        EXPECT_NEAR(box.high.y, a.reach({0, 1}) + std::max(move.y, 0.0F), margin);
        EXPECT_NEAR(box.low.x, -a.reach({-1, 0}) + std::min(move.x, 0.0F), margin);
        EXPECT_NEAR(box.low.y, -a.reach({0, -1}) + std::min(move.y, 0.0F), margin);
    }
    EXPECT_GT(hits, 500);
}

TEST(Collision, AFastBulletNeverPassesThroughAThinWall) {
    Random random(1);
    for (int shot = 0; shot < 20'000; ++shot) {
        SCOPED_TRACE(shot);
        const auto often_none = [&] {
            return random.below(3) == 0 ? 0 : std::pow(10.0F, random.between(-6, 0));
        };
        const Box wall{{random.between(-5000, 5000), random.between(-5000, 5000)},
                       {often_none(), 200},
                       random.between(0, full_turn)};
        const Vec2 start =
            wall.centre +
            rotated({-random.between(2, 1000), random.between(-1000, 1000)}, wall.rotation);
        const Vec2 target = wall.centre + rotated({0, random.between(-90, 90)}, wall.rotation);
        const Vec2 move = (target - start) * std::pow(10.0F, random.between(0.01F, 6));
        const Shape bullet = shot % 2 == 0
                                 ? Shape(Circle{start, often_none()})
                                 : Box{start, {often_none(), often_none()}, random.between(0, 1)};

        const std::optional<Hit> hit = sweep(bullet, move, wall);
        ASSERT_TRUE(hit);
        ASSERT_LT(rotated(start + move * hit->fraction - wall.centre, -wall.rotation).x, margin);
    }
}

TEST(Collision, ABulletBouncesForEverInsideWallsWithNoThickness) {
    std::vector<Polygon> walls;
    const auto corner = [](int i) {
        return Vec2{640, 360} + direction(full_turn * float(i % 5) / 5) * 300;
    };
    walls.reserve(5);
    for (int i = 0; i < 5; ++i) {
        walls.push_back({corner(i), corner(i + 1)});
    }
    Circle bullet{{640, 360}, 0.01F};
    Vec2 move{1e6F, 3e5F};
    for (int bounces = 0; bounces < 20'000; ++bounces) {
        std::optional<Hit> first;
        for (const Polygon& wall : walls) {
            const std::optional<Hit> hit = sweep(bullet, move, wall);
            first = hit && (!first || hit->fraction < first->fraction) ? hit : first;
        }
        ASSERT_TRUE(first) << bounces;
        ASSERT_LT(dot(move, first->normal), 0) << "it is stuck after " << bounces;
        bullet.centre += move * first->fraction;
        move = bounce(move, first->normal);
    }
}

TEST(Collision, ARayAimedAtACornerDoesNotSlipBetweenItsSides) {
    const Polygon diamond{{0, -3}, {3, 0}, {0, 3}, {-3, 0}};
    Random random(2);
    for (int ray = 0; ray < 2000; ++ray) {
        const Vec2 way = direction(random.between(-0.7F, 0.7F));
        const std::optional<Hit> hit =
            cast_ray(Vec2{-3, 0} - way * 8, Vec2{-3, 0} + way * 8, diamond);
        ASSERT_TRUE(hit);
        ASSERT_NEAR(hit->fraction, 0.5, 1e-5);
    }
}

TEST(Collision, WhatHasLandedCanSlideOrJumpButNotSink) {
    for (const float slope : {0.0F, 0.3F, -1.0F}) {
        const Box floor{{400.3F, 500.7F}, {2000, 20}, slope};
        for (const Shape& falling :
             {Shape(Box{{410, 100}, {16, 32}}), Shape(Circle{{410, 100}, 9})}) {
            const Vec2 fall{0, 777};
            const Hit hit = sweep(falling, fall, floor).value();
            const Shape landed = falling.placed(fall * hit.fraction);
            EXPECT_FALSE(sweep(landed, bounce({50, 20}, hit.normal, 0), floor));
            EXPECT_FALSE(sweep(landed, {0, -5}, floor));
            EXPECT_NEAR(sweep(landed, {0, 5}, floor).value().fraction, 0, 1e-4);
        }
    }
}

TEST(Collision, TheSeamBetweenTwoTilesCatchesNoFootAndLetsNoRayThrough) {
    const Box tile{{100.1F, 300.3F}, {32, 32}};
    const Shape next = Shape(tile).placed({32, 0});
    Random random(4);
    for (int drop = 0; drop < 200; ++drop) {
        const Vec2 start{100, random.between(0, 200)};
        for (const Shape& falling : {Shape(Box{start, {9, 17}}), Shape(Circle{start, 7})}) {
            const Vec2 fall{0, random.between(300, 900)};
            const Shape landed = falling.placed(fall * sweep(falling, fall, tile).value().fraction);
            ASSERT_FALSE(sweep(landed, {40, 0}, next));
        }
    }
    EXPECT_EQ(cast_ray({16, -32}, {16, 32}, Box{{0, 0}, {32, 32}}).value().normal, (Vec2{0, -1}));
    EXPECT_EQ(cast_ray({16, -32}, {16, 32}, Box{{32, 0}, {32, 32}}).value().normal, (Vec2{0, -1}));
}

TEST(Collision, KnownCases) {
    EXPECT_FALSE(overlap(Box{{0, 0}, {2, 2}}, Box{{2, 0}, {2, 2}}));
    EXPECT_FALSE(overlap(Circle{{0, 0}, 2}, Circle{{3, 4}, 3}));
    EXPECT_TRUE(overlap(Circle{{1, 1}, 0}, Polygon{{0, 0}, {4, 0}, {0, 4}}));
    EXPECT_EQ(penetration(Circle{{1, 1}, 2}, Circle{{1, 1}, 3})->depth, 5);

    const Hit hit = sweep(Box{{0, 0}, {2, 2}}, {16, 0}, Box{{10, 1}, {2, 2}}).value();
    EXPECT_EQ(hit.fraction, 0.5F);
    EXPECT_EQ(hit.normal, (Vec2{-1, 0}));
    EXPECT_EQ(hit.point, (Vec2{9, 0.5F}));
    EXPECT_EQ(cast_ray({1, 2}, {50, 50}, Circle{{}, 9})->point, (Vec2{1, 2}));
}

TEST(Collision, ABadShapeIsRefusedWithItsMend) {
    const auto refuses = [](const std::vector<Vec2>& corners, const std::string& why) {
        return fails([&] { std::ignore = Polygon(corners); }, {why});
    };
    EXPECT_TRUE(refuses({{0, 0}, {4, 0}, {1, 1}, {0, 4}}, "not convex"));
    EXPECT_TRUE(refuses({{0, 0}, {4, 4}, {4, 0}, {0, 4}}, "in order"));
    EXPECT_TRUE(refuses({{0, -9}, {5, 7}, {-8, -3}, {8, -3}, {-5, 7}}, "not convex"));
    EXPECT_TRUE(refuses({{0, 0}, {1, 1}, {2, 2}}, "no area"));
    EXPECT_TRUE(refuses({}, "0 corners. Give from 2 to 16"));
    EXPECT_TRUE(refuses(std::vector<Vec2>(17), "17 corners"));
    EXPECT_TRUE(refuses({{0, 0}, {1, NAN}, {2, 0}}, "not a finite number"));
    EXPECT_TRUE(fails([] { std::ignore = Shape(Circle{{}, -1}); }, {"Give 0 or more"}));
    EXPECT_TRUE(fails(
        [] {
            std::ignore = Shape(Box{{}, {1, 1}, INFINITY});
        },
        {"not a finite number"}));
    EXPECT_TRUE(fails([] { std::ignore = cast_ray({}, {NAN, 0}, Circle{}); }, {"a move is not"}));
    EXPECT_EQ(Polygon({{0, 0}, {2, 0}, {4, 0}, {4, 4}, {4, 4}, {0, 0}}).corners().size(), 4U);
}

} // namespace
} // namespace tenon::test
