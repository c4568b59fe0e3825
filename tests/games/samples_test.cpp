// The samples, through the program, on every window backend.

#include "support/desktop.hpp"
#include "support/sanitizers.hpp"

namespace tenon::test {
namespace {

/// games/hello's frame, worked out from its image.
Pixels hello_at(int left, int width, int height) {
    const Pixels sprite = Pixels::read(sample("hello") / "assets/sprite.png");
    return {width, height, [&](int x, int y) {
                const bool inside = x >= left && x < left + sprite.width && y < sprite.height;
                const Rgba pixel = inside ? sprite.at(x - left, y) : Rgba{};
                return pixel.a == 255 ? pixel : Rgba{};
            }};
}

TEST(Hello, MovesAPixelEachTickAndWraps) {
    const Scratch scratch;
    ASSERT_TRUE(
        run_headless(sample("hello"), {"--ticks", "230", "--set", "window.width=200", "--set",
                                       "window.height=90", "--screenshot", scratch / "a.png"})
            .succeeded());
    EXPECT_EQ(Pixels::read(scratch / "a.png"), hello_at(30, 200, 90));
}

TEST(Drift, FollowsTheArrowKeys) {
    const Scratch scratch;
    const auto left_edge_after = [&](const std::string& events) {
        scratch.write("run.jsonl",
                      "{\"tenon_replay\": 1}\n" + events + R"({"tick": 30, "type": "end"})");
        EXPECT_TRUE(run_headless(sample("drift"), {"--replay", scratch / "run.jsonl",
                                                   "--screenshot", scratch / "a.png"})
                        .succeeded());
        const Pixels frame = Pixels::read(scratch / "a.png");
        int x = 0;
        while (frame.at(x, 136) == Rgba{}) {
            ++x;
        }
        return x;
    };
    EXPECT_EQ(left_edge_after("{\"tick\": 0, \"type\": \"key_down\", \"key\": \"ArrowRight\"}\n"),
              left_edge_after("") + 100);
}

class OnEachLibrary : public testing::TestWithParam<std::string> {
protected:
    static Words play(const std::string& game, const Words& options) {
        return tenon_program + Words{"run", sample(game), "--window", GetParam()} + options;
    }

    Desktop desktop;
    Scratch scratch;
};

TEST_P(OnEachLibrary, AsteroidsLooksAsItDoesHeadless) {
    const Words options{"--ticks", "40", "--seed", "5", "--fast", "--screenshot"};
    ASSERT_TRUE(run(play("asteroids", options + Words{scratch / "a.png"})).succeeded());
    ASSERT_TRUE(run_headless(sample("asteroids"), options + Words{scratch / "b.png"}).succeeded());
    const Pixels frame = Pixels::read(scratch / "a.png");
    EXPECT_EQ(frame, Pixels::read(scratch / "b.png"));
    EXPECT_LT(frame.count(frame.at(0, 300)), frame.values.size() * 99 / 100);
}

TEST_P(OnEachLibrary, TheWindowItselfShowsTheFrame) {
    const Process game(play("hello", {"--set", "window.width=300", "--set", "window.height=100",
                                      "--set", "loop.tick_rate=5"}));
    const unsigned long window = Desktop::find_window("Hello");
    const int margin = 2; // Of the sprite.
    EXPECT_TRUE(eventually([&] {
        const Pixels seen = Desktop::grab(window);
        int left = 0;
        while (left < 200 && seen.at(left + margin, 32) == Rgba{}) {
            ++left;
        }
        return seen == hello_at(left, 300, 100);
    }));
}

TEST_P(OnEachLibrary, SteadyFramesAllocateNothing) {
    SKIP_IF_SANITIZED("it replaces malloc, as AddressSanitizer does");
    const auto allocations = [](const char* game, const char* ticks) {
        const Outcome outcome = run(play(game, {"--fast", "--seed", "1", "--ticks", ticks, "--set",
                                                "window.width=160", "--set", "window.height=90"}),
                                    {"LD_PRELOAD=allocations.so"});
        EXPECT_TRUE(outcome.succeeded());
        return std::stoi(outcome.out);
    };
    // Where the first events fall decides when a queue grows, which is worth a few either way.
    for (const char* game : {"hello", "asteroids"}) {
        const int at_first = allocations(game, "100");
        EXPECT_GT(at_first, 0);
        EXPECT_NEAR(allocations(game, "600"), at_first, 8) << game;
    }
}

INSTANTIATE_TEST_SUITE_P(Samples, OnEachLibrary, testing::ValuesIn(window_libraries),
                         named_after_it);

} // namespace
} // namespace tenon::test
