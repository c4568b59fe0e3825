#include "asteroids/game_over.hpp"
#include "asteroids/options.hpp"
#include "asteroids/play.hpp"
#include "asteroids/rock.hpp"
#include "support/stage.hpp"

#include <gmock/gmock.h>

namespace asteroids {
namespace {

using namespace tenon::test;
using tenon::Key;
using testing::HasSubstr;

/// The game inside the test's process, from the moment that play begins.
class InPlay : public testing::Test {
protected:
    InPlay() {
        stage.send(tenon::KeyDown{Key::Enter});
        while (game.scenes.find<Play>() == nullptr && ticks_to_start++ < 100) {
            stage.tick();
        }
    }

    [[nodiscard]] tenon::Objects& objects() const { return game.scenes.find<Play>()->objects(); }

    [[nodiscard]] Rock& lone_rock() const { return *objects().each<Rock>(); }

    tenon::SceneGame<Space, Title, Options, Play, Pause, GameOver, Ship, Bullet, Rock, Spark> game;
    Stage stage{game,
                {"game.settings.rocks=1", "window.width=1280", "window.height=720",
                 "actions.fire='Space'", "actions.thrust='ArrowUp'", "actions.brake=[]",
                 "actions.pause='KeyP'"},
                sample("asteroids")};
    int ticks_to_start = 0;
};

TEST_F(InPlay, ItBeginsWithinASecondOfEnterAndTheShipIsSafeForThreeMore) {
    EXPECT_LE(ticks_to_start, 60);
    lone_rock().motion = {field / 2, {}};
    stage.tick(190);
    EXPECT_EQ(objects().count<Ship>(), 1U);
    stage.tick(30);
    EXPECT_EQ(objects().count<Ship>(), 0U);
    stage.tick(90);
    EXPECT_EQ(objects().count<Ship>(), 1U);
}

TEST_F(InPlay, TwoWaysOutOfThePauseInOneTickLeaveOnlyThePause) {
    stage.send(tenon::KeyUp{Key::Enter});
    stage.tick(60);
    stage.send(tenon::KeyDown{Key::KeyP}, tenon::KeyUp{Key::KeyP});
    stage.tick(30);
    ASSERT_NE(game.scenes.find<Pause>(), nullptr);
    stage.send(tenon::KeyDown{Key::Enter}, tenon::KeyDown{Key::KeyP});
    stage.tick(2);
    EXPECT_EQ(game.scenes.find<Pause>(), nullptr);
    EXPECT_NE(game.scenes.find<Play>(), nullptr);
}

TEST_F(InPlay, ATapOfSpaceWithinOneTickFiresAndTheRockSplitsInTwo) {
    lone_rock().motion = {field / 2 - Vec2{0, 200}, {}};
    stage.tick(5);
    stage.send(tenon::KeyDown{Key::Space}, tenon::KeyUp{Key::Space});
    stage.tick();
    EXPECT_EQ(objects().count<Bullet>(), 1U);
    stage.tick(20);
    EXPECT_EQ(objects().count<Rock>(), 2U);
    EXPECT_EQ((*objects().each<Rock>()).size, Rock::largest - 1);
}

TEST_F(InPlay, ArrowKeysSteerAndThrust) {
    stage.tick(5);
    stage.send(tenon::KeyDown{Key::ArrowRight}, tenon::KeyDown{Key::ArrowUp});
    stage.tick(20);
    const Ship& ship = *objects().each<Ship>();
    EXPECT_GT(ship.motion.position.x, field.x / 2);
    EXPECT_LT(ship.motion.position.y, field.y / 2);
}

TEST_F(InPlay, EachWaveHasOneMoreRock) {
    lone_rock().destroy();
    stage.tick(100);
    EXPECT_EQ(objects().count<Rock>(), 2U);
}

/// The real module, through the program, with replays as a person would write them.
class Walkthrough : public testing::Test {
protected:
    void hold(const std::string& key) { line(R"("type": "key_down", "key": ")" + key + "\""); }

    void tap(const Words& keys) {
        for (const std::string& key : keys) {
            hold(key);
            line(R"("type": "key_up", "key": ")" + key + "\"");
            tick += 2;
        }
    }

    void line(const std::string& members) {
        lines += R"({"tick": )" + std::to_string(tick) + ", " + members + "}\n";
    }

    Outcome replay(const Words& options, const std::string& seed = "1") {
        scratch.write("run.jsonl", R"({"tenon_replay": 1, "width": 320, "height": 180, "seed": )" +
                                       seed + "}\n" + lines + R"({"tick": )" +
                                       std::to_string(tick) + R"(, "type": "end"})");
        return run_headless(sample("asteroids"),
                            Words{"--replay", scratch / "run.jsonl"} + options);
    }

    Pixels picture(const std::string& seed = "1") {
        EXPECT_TRUE(replay({"--screenshot", scratch / "a.png"}, seed).succeeded());
        return Pixels::read(scratch / "a.png");
    }

    Scratch scratch;
    std::string lines;
    int tick = 0;
};

TEST_F(Walkthrough, TheSeedDecidesTheRocksBehindTheTitleAndArrowDownMovesTheSelection) {
    tick = 10;
    const Pixels title = picture();
    EXPECT_EQ(picture(), title);
    EXPECT_NE(picture("2"), title);
    tick = 8;
    tap({"ArrowDown"});
    EXPECT_NE(picture(), title);
}

TEST_F(Walkthrough, FromTheTitleThroughOptionsPlayPauseAndGameOver) {
    // Rebind Fire to F.
    tap({"ArrowDown", "Enter", "ArrowRight", "ArrowUp", "ArrowUp", "Enter"});
    tick += 20;
    tap({"ArrowRight", "ArrowDown", "Enter", "KeyF", "Escape", "ArrowUp", "Enter"});
    tick += 60;
    const std::string before_firing = lines;
    const auto picture_after = [&](const char* key) {
        lines = before_firing;
        tap({key});
        Pixels seen = picture();
        tick -= 2;
        return seen;
    };
    EXPECT_EQ(picture_after("Space"), picture_after("F1"));
    EXPECT_NE(picture_after("KeyF"), picture_after("F1"));

    tap({"Escape"});
    const Pixels paused = picture();
    tick += 30;
    EXPECT_EQ(picture(), paused);
    tap({"Enter"});
    EXPECT_NE(picture(), paused);

    // Fly blind, until the one life is lost. Enter then stores a name, and Enter plays again.
    hold("ArrowUp");
    hold("KeyF");
    tick += 6000;
    tap({"Enter", "Enter"});
    tick += 60;
    const Outcome outcome = replay(
        {"--set", "game.settings.lives=1", "--set", "backends.renderer=null", "--trace", "-"});
    EXPECT_TRUE(outcome.succeeded());
    EXPECT_THAT(outcome.out,
                testing::ContainsRegex("\"tick\": 6[0-9]{3}, \"type\": \"tenon.fade_finished/1\""));
    EXPECT_FALSE(fs::exists(fs::path(std::getenv("XDG_DATA_HOME")) / "tenon"));
}

TEST_F(Walkthrough, AReplayDoesNotReadThePlayersSaves) {
    tick = 2;
    const Pixels clean = picture();
    scratch.write("tenon/asteroids/scores.save", "damaged");
    setenv("XDG_DATA_HOME", scratch.path().c_str(), 1);
    EXPECT_EQ(picture(), clean);
    EXPECT_THAT(run_headless(sample("asteroids"), {"--ticks", "1"}).err, HasSubstr("scores.save"));
}

} // namespace
} // namespace asteroids
