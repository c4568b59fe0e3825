// Successive builds of a module, under one run.

#include "workbench.hpp"

#include <gmock/gmock.h>

#include <random>
#include <thread>

namespace tenon::test {
namespace {

using testing::HasSubstr;
using testing::Not;

/// On the main thread, and on a thread of the game's own.
class Reloading : public Workbench, public testing::WithParamInterface<bool> {
protected:
    Reloading() { configure(GetParam() ? "loop.threaded = true" : "loop.threaded = false"); }

    void start_walking(const Words& options = {}) {
        compile();
        start(options);
        ASSERT_TRUE(game->says("walker.echo/1", 5));
    }

    /// A build whose update does this is reported, and the next good one goes on.
    void expect_to_survive(const std::string& statement, const Words& report) {
        compile({"ON_UPDATE=" + statement});
        ASSERT_TRUE(reloads());
        ASSERT_TRUE(complains(report));
        compile({"SHUFFLED"});
        ASSERT_TRUE(reloads());
    }
};

TEST_P(Reloading, NewCodeGoesOnWithTheState) {
    start_walking();
    compile({"STEP=1000"});
    ASSERT_TRUE(reloads());
    ASSERT_TRUE(game->says("resumed with 3 lives, 0 ahead"));
    compile({"SHUFFLED", "LIVES=9"});
    ASSERT_TRUE(reloads());
    EXPECT_THAT(game->out(), testing::ContainsRegex("resumed with 9 lives, [0-9]{3,} ahead"));
    EXPECT_EQ(game->out().find("init"), game->out().rfind("init"));
}

TEST_P(Reloading, ABrokenBuildLeavesTheOldCodeRunning) {
    start_walking();
    const std::string whole = read_file(module);
    for (const auto& [bytes, cause] :
         {std::pair<std::string, std::string>{"", "is empty"},
          {whole.substr(0, whole.size() / 2), "cut short"},
          {"#!/bin/sh", "not a Linux shared library"},
          {read_file(plugins_folder / "renderer_null.so"), "tenon.game"}}) {
        folder.write(module, bytes);
        EXPECT_TRUE(complains({"game.so", cause}));
    }
    for (const auto& [macro, cause] :
         {std::pair<std::string, std::string>{"ON_OPEN=abort()", "crashed"},
          {"ON_OPEN=exit(0)", "ended the process"},
          {"ON_LOAD=void absent(void); absent()", "undefined symbol"},
          {"ON_LOAD=return tenon_fail(\"no\")", "failed to load: no"},
          {"ON_DRAW=return tenon_fail(\"no\")", "failed to draw: no"}}) {
        compile({macro, "SHUFFLED"});
        EXPECT_TRUE(complains({cause}));
    }
    EXPECT_THAT(game->out(), Not(HasSubstr("game_reloaded")));
    folder.write(module, whole);
    ASSERT_TRUE(reloads());
    expect_the_picture_of_an_undisturbed_run();
}

TEST_P(Reloading, ACrashShowsItsLineAndTheNextBuildGoesOn) {
    start_walking({"--set", "backends.input=['faulty']"});
    expect_to_survive("*(volatile int*)0 = 1", {"null pointer", "update at ", "walker.c:"});
    expect_to_survive("exit(3)", {"A call of exit", "update at "});
    expect_to_survive("abort()", {"Aborted", "update at "});
    expect_to_survive("descend(&game->lives)",
                      {"Stack overflow", "descend at ", "again and again"});
    expect_to_survive("return tenon_fail(\"no\")", {"failed to update: no"});
    EXPECT_THAT(game->out(), Not(testing::ContainsRegex("lives, [^0]")));
    expect_the_picture_of_an_undisturbed_run();
}

TEST_P(Reloading, ACrashWhileLoadingKeepsTheStateToo) {
    start_walking();
    compile({"ON_LOAD=abort()"});
    ASSERT_TRUE(complains({"load at "}));
    compile();
    ASSERT_TRUE(reloads());
    expect_the_picture_of_an_undisturbed_run();
}

TEST_P(Reloading, AtMostASecondIsLost) {
    compile({"ON_UPDATE=if (game->x == 250) abort()"});
    start({"--fast"});
    ASSERT_TRUE(complains({"Aborted"}));
    compile({"ON_UPDATE=printf(\"goes on at %d\\n\", game->x); host->quit(host)"});
    const std::string out = game->wait().out;
    EXPECT_GT(std::stoi(out.substr(out.find("goes on at") + 11)), 150);
}

TEST_P(Reloading, AnEndlessLoopGivesWayToTheNextBuild) {
    start_walking();
    compile({"ON_UPDATE=puts(\"looping\"); fflush(stdout); for (;;) {}"});
    ASSERT_TRUE(game->says("looping"));
    compile();
    ASSERT_TRUE(complains({"Stuck", "update at "}));
    ASSERT_TRUE(game->says("resumed with 3 lives, 0 ahead", 2));
    expect_the_picture_of_an_undisturbed_run();
}

TEST_P(Reloading, ScenesObjectsHandlesTimersAndDiceSurviveAnySequenceOfBuilds) {
    install("herd1");
    start();
    std::mt19937 dice(7);
    for (int build = 0; build < 16; ++build) {
        std::this_thread::sleep_for(std::chrono::milliseconds(dice() % 80));
        const std::string name = std::array{"herd1", "herd2", "herd2", "foreign"}[dice() % 4];
        install(name);
        ASSERT_TRUE(name == "foreign" ? complains({}) : reloads());
    }
    install("herd1");
    ASSERT_TRUE(reloads());
    expect_the_picture_of_an_undisturbed_run();
    const Pixels picture = Pixels::read(folder / "plain.png");
    EXPECT_LT(picture.count({}), picture.values.size());
}

TEST_P(Reloading, AnExceptionShowsWhereItWasThrown) {
    install("herd2");
    folder.write("assets/throw", "");
    start();
    ASSERT_TRUE(complains({"_M_range_check", "  Pasture::update(", "herd.cpp:"}));
    install("herd1");
    ASSERT_TRUE(reloads());
    expect_the_picture_of_an_undisturbed_run();
}

INSTANTIATE_TEST_SUITE_P(Threaded, Reloading, testing::Bool());

TEST_F(Workbench, WithoutWatchACrashPrintsItsTraceAndFails) {
    compile({"ON_UPDATE=*(volatile int*)0 = 1"});
    EXPECT_TRUE(run_headless(folder.path(), {}).ended(1, {"crashed", "update at ", "walker.c:"}));
}

TEST_F(Workbench, AReplayGoesOnFromWhereTheStateIs) {
    folder.write("input.jsonl", R"({"tenon_replay": 1}
        {"tick": 90, "type": "key_down", "key": "ArrowDown"}
        {"tick": 110, "type": "key_up", "key": "ArrowDown"}
        {"tick": 120, "type": "key_down", "key": "ArrowDown"}
        {"tick": 170, "type": "end"})");
    compile({"ON_UPDATE=if (game->x == 130) abort()"});
    start({"--fast", "--replay", folder / "input.jsonl"});
    ASSERT_TRUE(complains({"Aborted"}));
    compile();
    game->wait();
    fs::copy(folder / "input.jsonl", folder / "run.jsonl", fs::copy_options::overwrite_existing);
    expect_the_picture_of_an_undisturbed_run();
}

TEST_F(Workbench, ReloadsLeaveNoFilesDescriptorsOrMappingsBehind) {
    const auto holdings = [&] {
        const fs::path process = "/proc/" + std::to_string(game->id());
        const std::string maps = read_file(process / "maps");
        return std::array{std::ranges::distance(fs::directory_iterator(folder / "build")),
                          std::ranges::distance(fs::directory_iterator(process / "fd")),
                          std::ranges::count(maps, '/')};
    };
    install("herd1");
    start();
    install("herd2");
    ASSERT_TRUE(reloads());
    const auto at_first = holdings();
    for (int i = 0; i < 20; ++i) {
        install(i % 2 == 0 ? "herd1" : "herd2");
        ASSERT_TRUE(reloads());
    }
    EXPECT_EQ(holdings(), at_first);
    game->stop();
    EXPECT_EQ(std::ranges::distance(fs::directory_iterator(folder / "build")), 1);
}

} // namespace
} // namespace tenon::test
