// The order of a run, the ways it ends, and its clock.

#include "core/loop/clock.hpp"
#include "support/pixels.hpp"
#include "support/process.hpp"

#include <gmock/gmock.h>
#include <rapidcheck.h>

#include <csignal>
#include <ranges>

namespace tenon::test {
namespace {

using namespace std::chrono_literals;
using testing::EndsWith;
using testing::HasSubstr;

/// Every part prints its steps.
Words talkative_run(const Words& options = {}) {
    return tenon_program +
           Words{"run",   sample("hello"),           "--window", "faulty",
                 "--set", "game.module=game_faulty", "--set",    "backends.renderer=faulty",
                 "--set", "backends.service=faulty"} +
           options;
}

const std::string orderly_end = "game shutdown\ngame destroy\nrenderer destroy\nwindow destroy\n";

size_t times_said(const std::string& text, const std::string& line) {
    return std::ranges::distance(std::views::split(text, line + "\n")) - 1;
}

TEST(Loop, PartsStopInTheReverseOfTheOrderTheyStarted) {
    EXPECT_EQ(run(talkative_run({"--ticks", "1"}), {"SERVICE=1"}).out,
              "window open\nrenderer create\nservice create\ngame init\n"
              "service before\ngame update\nservice after\n"
              "game shutdown\ngame destroy\nservice destroy\nrenderer destroy\nwindow destroy\n");
}

TEST(Loop, AServiceThatNobodyAsksForNeverStarts) {
    EXPECT_EQ(times_said(run(talkative_run({"--ticks", "1"})).out, "service create"), 0U);
}

TEST(Loop, AServicesSettingsAreCheckedAgainstWhatItDeclares) {
    EXPECT_TRUE(run(talkative_run({"--set", "service.number=10"})).ended(2, {"from 1 to 9"}));
    EXPECT_TRUE(run(talkative_run({"--set", "service.numbr=1"})).ended(2, {"\"service.number\""}));
}

TEST(Loop, TicksAreCountedExactlyInRealTimeToo) {
    const Outcome outcome = run(talkative_run({"--ticks", "37", "--set", "loop.tick_rate=1000"}));
    EXPECT_EQ(times_said(outcome.out, "game update"), 37U);
}

TEST(Loop, TheGameOrTheWindowEndsARunInOrder) {
    for (const char* variable : {"FAULT=quit", "CLOSE=1"}) {
        const Outcome outcome = run(talkative_run({"--fast"}), {variable});
        EXPECT_TRUE(outcome.succeeded());
        EXPECT_EQ(times_said(outcome.out, "game update"), 3U);
        EXPECT_THAT(outcome.out, EndsWith(orderly_end));
    }
}

TEST(Loop, AGameMayRefuseToClose) {
    const Outcome outcome =
        run(talkative_run({"--fast", "--ticks", "9"}), {"CLOSE=1", "FAULT=refuse to close"});
    EXPECT_EQ(times_said(outcome.out, "game update"), 9U);
}

TEST(Loop, ASignalEndsARunInOrder) {
    for (const int signal : {SIGINT, SIGTERM}) {
        Process game(talkative_run());
        ASSERT_TRUE(game.says("game update"));
        game.signal(signal);
        EXPECT_TRUE(game.wait().succeeded());
        EXPECT_THAT(game.out(), EndsWith(orderly_end));
    }
}

TEST(Loop, ASignalEndsAStuckGameToo) {
    Process game(talkative_run(), {"FAULT=hang"});
    ASSERT_TRUE(game.says("game update"));
    EXPECT_TRUE(game.stop().ended(1, {"stopped by force"}));
}

TEST(Loop, AFailedUpdateStillStopsEveryPart) {
    const Outcome outcome = run(talkative_run(), {"FAULT=game update"});
    EXPECT_TRUE(outcome.ended(1, {"game_faulty failed to update: it was told to fail"}));
    EXPECT_THAT(outcome.out,
                EndsWith("game update\ngame destroy\nrenderer destroy\nwindow destroy\n"));
}

TEST(Loop, ALostDeviceGetsANewRendererAndEveryImageAgain) {
    const Words options{"--set", "game.module=hello", "--fast", "--ticks", "4"};
    const Outcome outcome = run(talkative_run(options), {"FAULT=lost"});
    EXPECT_TRUE(outcome.ended(0, {"the device is lost"}));
    EXPECT_EQ(times_said(outcome.out, "renderer create\nrenderer textures"), 2U);
    EXPECT_TRUE(run(talkative_run(options), {"FAULT=lost for good"}).ended(1, {"is lost"}));
}

TEST(Loop, AnEventReachesTheFirstTickAfterItArrives) {
    const Outcome outcome = run(talkative_run({"--set", "backends.input=['window', 'faulty']",
                                               "--fast", "--ticks", "2", "--trace", "-"}));
    EXPECT_THAT(outcome.out, HasSubstr(R"({"tick": 0, "type": "key_down", "key": "KeyA")"));
    EXPECT_THAT(outcome.out, HasSubstr(R"({"tick": 1, "type": "key_down", "key": "KeyB")"));
}

TEST(Loop, StatsSumUpTheRun) {
    EXPECT_TRUE(run_headless(sample("hello"), {"--ticks", "50", "--stats"})
                    .ended(0, {"50 ticks", "99th percentile", "draw calls"}));
}

TEST(Loop, StatsShowOnScreen) {
    const Scratch scratch;
    const auto black_pixels = [&](const Words& options) {
        run_headless(sample("hello"),
                     options + Words{"--ticks", "5", "--screenshot", scratch / "a.png"});
        return Pixels::read(scratch / "a.png").count({});
    };
    EXPECT_LT(black_pixels({"--stats"}), black_pixels({}) - 500);
}

TEST(Clock, TicksFollowRealTimeWhateverTheFrames) {
    EXPECT_TRUE(rc::check([] {
        const int rate = *rc::gen::inRange(1, 1001);
        host::TickClock clock(rate, {});
        host::Clock::time_point now;
        uint64_t ticks = 0;
        for (const int gap : *rc::gen::container<std::vector<int>>(rc::gen::inRange(0, 200'000))) {
            now += std::chrono::microseconds(gap);
            ticks += clock.take_due(now, 16ms);
            const double elapsed = host::Seconds(now.time_since_epoch()).count() * rate;
            RC_ASSERT(std::abs(double(ticks) - 1 + clock.alpha() - elapsed) < 1e-3);
        }
    }));
}

TEST(Clock, AfterAStallTimeSlips) {
    const host::Clock::time_point start;
    host::TickClock clock(100, start);
    EXPECT_EQ(clock.take_due(start + 1h, 0s), 25U);
    EXPECT_EQ(clock.take_due(start + 1h + 15ms, 0s), 1U);
}

TEST(Clock, FramesAreEvenlySpacedAndALateOneIsNotMadeUpFor) {
    const host::Clock::time_point start;
    const host::Seconds frame(0.125);
    host::Pacer pacer(start);
    EXPECT_EQ(pacer.next_frame(start + 3ms, frame), start + 125ms);
    EXPECT_EQ(pacer.next_frame(start + 200ms, frame), start + 250ms);
    EXPECT_EQ(pacer.next_frame(start + 1s, frame), start + 1s);
    EXPECT_EQ(pacer.next_frame(start + 1001ms, frame), start + 1125ms);
}

TEST(Clock, AStepOverlapsRenderingOnlyToKeepTheRateAndWhereThatHelps) {
    EXPECT_TRUE(host::is_worth_overlapping(10ms, 10ms, 16ms));
    EXPECT_FALSE(host::is_worth_overlapping(7ms, 7ms, 16ms));
    EXPECT_FALSE(host::is_worth_overlapping(1ms, 30ms, 16ms));
    EXPECT_FALSE(host::is_worth_overlapping(30ms, 1ms, 16ms));
}

} // namespace
} // namespace tenon::test
