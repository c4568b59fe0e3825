#include "easel.hpp"

#include <numbers>

namespace tenon::test {
namespace {

constexpr double pi = std::numbers::pi;

/// One that does not cross itself: its points go once around a centre.
std::vector<Vec2> random_star(Dice& dice) {
    const int count = 4 + dice.below(9);
    std::vector<Vec2> points;
    for (int i = 0; i < count; ++i) {
        const double angle = 2 * pi * (float(i) + dice.between(0, 0.4F)) / count;
        points.push_back(Vec2{32, 32} + Vec2{float(std::cos(angle)), float(std::sin(angle))} *
                                            dice.between(12, 29));
    }
    if (dice.below(2) == 0) {
        std::ranges::reverse(points);
    }
    return points;
}

double shoelace_area(const std::vector<Vec2>& points) {
    double twice = 0;
    for (size_t i = 0; i < points.size(); ++i) {
        const Vec2 next = points[(i + 1) % points.size()];
        twice += points[i].x * next.y - points[i].y * next.x;
    }
    return std::abs(twice) / 2;
}

int brightest(const Pixels& pixels) {
    return std::ranges::max(pixels.values, {}, &Rgba::r).r;
}

TEST(Shapes, RectanglesCoverEachPixelByTheirShareOfIt) {
    Easel easel;
    Dice dice;
    for (int round = 0; round < 30; ++round) {
        const Rect area = round == 0 ? Rect{3, 4, 20, 10}
                                     : Rect::at(dice.point(-5, 40), dice.point(0.1F, float(round)));
        const auto overlap = [](float from, float length, int pixel) {
            return std::max(0.0F, std::min(from + length, float(pixel + 1)) -
                                      std::max(from, float(pixel)));
        };
        const Pixels wanted(64, 64, [&](int x, int y) {
            return Rgba{uint8_t(std::lround(255 * overlap(area.x, area.width, x) *
                                            overlap(area.y, area.height, y)))};
        });
        ASSERT_TRUE(alike(easel.draw([&](Canvas& canvas) { canvas.rect(area, red); }), wanted,
                          round == 0 ? 0 : 2))
            << area;
    }
}

TEST(Shapes, HaveTheAreasThatGeometryGives) {
    Easel easel;
    const Vec2 middle{31.3F, 32.6F};
    const Rect box{10.2F, 12.7F, 40, 30};
    const auto rounded = [](double width, double height, double radius) {
        return width * height - (4 - pi) * radius * radius;
    };
    const std::vector<std::pair<Drawing, double>> cases{
        {[&](Canvas& c) { c.circle(middle, 25, red); }, pi * 25 * 25},
        {[&](Canvas& c) { c.circle(middle, 25, red, {.outline = 3}); }, pi * (25 * 25 - 22 * 22)},
        {[&](Canvas& c) { c.circle(middle, 25, red, {.outline = 99}); }, pi * 25 * 25},
        {[&](Canvas& c) { c.rect(box, red, {.radius = 9}); }, rounded(40, 30, 9)},
        {[&](Canvas& c) { c.rect(box, red, {.radius = 99}); }, rounded(40, 30, 15)},
        {[&](Canvas& c) { c.rect(box, red, {.outline = 2}); }, 40 * 30 - 36 * 26},
        {[&](Canvas& c) {
             c.rect(box, red, {9, 2, 0.5F});
         },
         rounded(40, 30, 9) - rounded(36, 26, 7)},
        {[&](Canvas& c) {
             c.line({10, 10}, {40, 50}, red, {.width = 6});
         },
         50 * 6},
        {[&](Canvas& c) {
             c.line({10, 10}, {40, 50}, red, {.width = 0.4F});
         },
         50 * 0.4},
        {[&](Canvas& c) {
             c.line({10, 10}, {40, 50}, red, {8, true});
         },
         50 * 8 + pi * 4 * 4},
        {[&](Canvas& c) {
             c.polyline({{10, 10}, {40, 50}, {56, 38}}, red, 4);
         },
         (50 + 20) * 4},
        {[&](Canvas& c) {
             c.polygon({{10, 10}, {50, 10}, {50, 40}}, red, {.outline = 3});
         },
         (40 + 30 + 50) * 3},
        {[&](Canvas& c) {
             c.scale({3, 0.5F}), c.circle({10, 60}, 9, red);
         },
         pi * 27 * 4.5},
    };
    for (const auto& [drawing, area] : cases) {
        EXPECT_NEAR(ink(easel.draw(drawing)), area, 0.003 * area + 0.5);
    }
}

TEST(Shapes, PolygonsHaveTheirAreaAndCoverNothingTwice) {
    Easel easel;
    Dice dice;
    for (int round = 0; round < 60; ++round) {
        const std::vector<Vec2> points = random_star(dice);
        const Pixels filled = easel.draw([&](Canvas& canvas) {
            canvas.polygon(points, {255, 0, 0, 128});
        });
        ASSERT_NEAR(ink(filled) * 255 / 128, shoelace_area(points), 4) << round;
        ASSERT_LE(brightest(filled), 129) << round;
    }
    const Pixels outline = easel.draw([](Canvas& canvas) {
        canvas.polygon({{9, 9}, {55, 14}, {30, 30}, {50, 56}, {12, 50}}, {255, 0, 0, 128},
                       {.outline = 5});
    });
    EXPECT_NEAR(brightest(outline), 128, 1);
}

TEST(Shapes, ALargePolygonIsCutAnewWhenAPointMoves) {
    Easel easel;
    const auto corner = [](size_t index, float radius) {
        return Vec2{32, 32} +
               Vec2{std::cos(float(index) / 16), std::sin(float(index) / 16)} * radius;
    };
    std::vector<Vec2> points(100);
    std::ranges::generate(points, [&, index = 0U]() mutable { return corner(index++, 30); });
    for (const size_t dented : {0, 0, 30, 31, 70}) {
        points[dented] = corner(dented, 12);
        const Pixels filled = easel.draw([&](Canvas& canvas) { canvas.polygon(points, red); });
        EXPECT_NEAR(ink(filled), shoelace_area(points), 12) << dented;
    }
}

TEST(Shapes, PolygonsMayHaveRepeatedStraightOrCrossingCorners) {
    Easel easel;
    const auto filled = [&](const std::vector<Vec2>& points) {
        return easel.draw([&](Canvas& canvas) { canvas.polygon(points, red); });
    };
    const Pixels comb = filled({{8, 8},
                                {8, 8},
                                {24, 8},
                                {56, 8},
                                {56, 56},
                                {40, 56},
                                {40, 24},
                                {24, 24},
                                {24, 56},
                                {8, 56},
                                {8, 8}});
    EXPECT_EQ(comb.count({255, 0, 0}), 48U * 48 - 16 * 32);
    EXPECT_EQ(inked(filled({{1, 1}, {9, 9}, {20, 20}})), Rect{});
    EXPECT_EQ(inked(filled({})), Rect{});
    EXPECT_GT(ink(filled({{8, 8}, {56, 56}, {56, 8}, {8, 30}, {NAN, 3}})), 0);
    EXPECT_TRUE(fails([&] { filled(std::vector<Vec2>(20000)); }, {"20000 points", "16384"}));
}

TEST(Shapes, HaveAnEdgeOfOnePixelAtAnyZoomOrOutputSize) {
    Easel easel;
    const Pixels plain = easel.draw([](Canvas& canvas) { canvas.circle({32, 32}, 24, red); });
    EXPECT_TRUE(alike(plain, easel.draw([](Canvas& canvas) {
        canvas.scale(16);
        canvas.circle({2, 2}, 1.5F, red);
    })));
    easel.size = {8, 8};
    EXPECT_TRUE(alike(plain, easel.draw([](Canvas& canvas) { canvas.circle({4, 4}, 3, red); })));
}

TEST(Shapes, LookTheSameWhicheverShaderTheirNeighboursCallFor) {
    Easel easel;
    const Image image = easel.square(200, {255, 255, 255, 99});
    // Rings need the fullest shader, and keep the stretches between them too short for another.
    const auto drawn = [&](bool among_rings) {
        return easel.draw([&](Canvas& canvas) {
            Dice dice;
            for (int i = 0; i < 9; ++i) {
                const Vec2 at{float(dice.below(40) - 190), float(dice.below(40) - 190)};
                const Color color = dice.color().faded(0.5F);
                switch (i / 3) {
                case 0: canvas.rect(Rect::at(at, {200, 200}), color); break;
                case 1: canvas.circle(at + Vec2{150, 150}, 90, color); break;
                default: canvas.image(image, at, {.tint = color});
                }
                if (among_rings) {
                    canvas.circle({-9, -9}, 2, red, {.outline = 1});
                }
            }
        });
    };
    const Pixels together = drawn(true);
    EXPECT_EQ(easel.draw_calls, 1U);
    EXPECT_TRUE(alike(drawn(false), together, 4));
}

TEST(Shapes, ShareOneDrawCallWithSpritesAndText) {
    Easel easel;
    const Image image = easel.square(4, red);
    easel.draw([&](Canvas& canvas) {
        for (int i = 0; i < 10; ++i) {
            canvas.image(image, {});
            canvas.text("Hi", {});
            canvas.circle({}, 5, green);
            canvas.polygon({{0, 0}, {9, 0}, {0, 9}}, blue);
            canvas.line({}, {9, 9}, white);
        }
    });
    EXPECT_EQ(easel.draw_calls, 1U);
}

} // namespace
} // namespace tenon::test
