#include "asteroids/world.hpp"
#include "support/pixels.hpp"
#include "support/process.hpp"

namespace asteroids {
namespace {

using namespace tenon::test;

constexpr float dt = 1.0F / 60;

Pixels frame_after(const std::string& seed, const std::string& events) {
    const Scratch scratch;
    scratch.write("run.jsonl", R"({"tenon_replay": 1, "width": 320, "height": 180, "seed": )" +
                                   seed + "}\n" + events + R"({"tick": 20, "type": "end"})");
    EXPECT_TRUE(run_headless(sample("asteroids"),
                             {"--replay", scratch / "run.jsonl", "--screenshot", scratch / "a.png"})
                    .succeeded());
    return Pixels::read(scratch / "a.png");
}

std::string press(const std::string& key, int down, int up) {
    const auto line = [&](int tick, const char* type) {
        return R"({"tick": )" + std::to_string(tick) + R"(, "type": ")" + type + R"(", "key": ")" +
               key + "\"}\n";
    };
    return line(down, "key_down") + line(up, "key_up");
}

TEST(Asteroids, TheSeedDecidesTheField) {
    EXPECT_EQ(frame_after("1", ""), frame_after("1", ""));
    EXPECT_NE(frame_after("1", ""), frame_after("2", ""));
}

TEST(Asteroids, ATapOfSpaceWithinOneTickFires) {
    const Pixels tapped = frame_after("1", press("Space", 10, 10));
    EXPECT_NE(tapped, frame_after("1", ""));
    EXPECT_EQ(tapped, frame_after("1", press("Space", 10, 12)));
}

TEST(Asteroids, ArrowKeysSteer) {
    const Pixels left = frame_after("1", press("ArrowLeft", 5, 15));
    EXPECT_NE(left, frame_after("1", ""));
    EXPECT_NE(left, frame_after("1", press("ArrowRight", 5, 15)));
}

TEST(Asteroids, AShotRockSplitsInTwo) {
    World world(1, 3, 1);
    world.rocks[0].position = world.ship.position - Vec2{0, 200};
    world.rocks[0].velocity = {};
    for (int tick = 0; tick < 20; ++tick) {
        world.step({.fire_pressed = tick == 0}, dt);
    }
    ASSERT_EQ(world.rocks.size(), 2U);
    EXPECT_EQ(world.rocks[0].size, Rock::largest - 1);
    EXPECT_EQ(world.score, 10);
}

TEST(Asteroids, TheShipIsSafeForThreeSeconds) {
    World world(1, 3, 1);
    world.rocks[0].position = world.ship.position;
    world.rocks[0].velocity = {};
    int ticks = 0;
    for (; world.lives == 3 && ticks < 600; ++ticks) {
        world.step({}, dt);
    }
    EXPECT_NEAR(ticks, 181, 1);
}

} // namespace
} // namespace asteroids
