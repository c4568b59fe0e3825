// `tenon check`

#include "support/desktop.hpp"

#include <gmock/gmock.h>

namespace tenon::test {
namespace {

Outcome check(const std::string& plugin, const std::string& fault = "", const char* limit = "60") {
    return run(tenon_program + Words{"check", plugin, "--time-limit", limit}, {"FAULT=" + fault});
}

TEST(Check, EveryBundledPluginPasses) {
    const Desktop desktop;
    for (const fs::path& plugin : fs::directory_iterator(plugins_folder)) {
        const fs::path game = sample(plugin.stem());
        if (plugin.extension() == ".so") {
            EXPECT_TRUE(check(fs::exists(game) ? game : plugin).succeeded());
        }
    }
}

TEST(Check, SoundFixturesPass) {
    for (const char* plugin : {"game_faulty", "input_faulty", "service_faulty", "window_faulty"}) {
        EXPECT_TRUE(check(plugin).succeeded());
    }
}

TEST(Check, EachRuleCatchesAPluginThatBreaksIt) {
    struct Case {
        const char* plugin;
        const char* fault;
        std::string rule;
    };
    for (const auto& [plugin, fault, rule] : std::initializer_list<Case>{
             {"game_faulty", "short table", "loads, and has whole tables"},
             {"leaky", "", "exports one symbol"},
             {"service_faulty", "default", "gives each setting a valid default"},
             {"game_faulty", "once", "starts, stops and starts again"},
             {"game_faulty", "signal", "leaves signals and the locale to the host"},
             {"window_faulty", "silent", "reports its size, and each change of it"},
             {"window_faulty", "ascii", "takes every request"},
             {"window_faulty", "no gl", "gives an OpenGL 3.3 context"},
             {"window_faulty", "invisible", "fails with a message when there is no display"},
             {"input_faulty", "blocking", "polls without blocking"},
             {"input_faulty", "short event", "pushes whole events with sound values"},
             {"input_faulty", "undeclared", "declares each kind of event that it pushes"},
             {"renderer_faulty", "blank", "clears a frame with no sprites"},
             {"renderer_faulty", "picky", "skips unknown formats and regions"},
             {"renderer_faulty", "", "draws both formats in order"},
             {"renderer_faulty", "", "keeps textures and regions for later packets"},
             {"game_faulty", "game shutdown", "plays 120 ticks and shuts down"},
             {"game_faulty", "strict", "skips event types that it does not know"},
             {"game_faulty", "restless", "changes no state when it draws"},
             {"game_faulty", "global", "repeats itself, given the same seed and input"},
         }) {
        const Outcome outcome = check(plugin, fault);
        EXPECT_EQ(outcome.status, 1) << rule;
        EXPECT_THAT(outcome.out, testing::HasSubstr("BROKEN  " + rule));
    }
}

TEST(Check, ACrashOrAHangIsAVerdict) {
    EXPECT_THAT(check("game_faulty", "crash").out, testing::HasSubstr("it crashed: Segmentation"));
    EXPECT_THAT(check("game_faulty", "hang", "1").out, testing::HasSubstr("did not finish in 1 s"));
}

TEST(Check, AnUnknownPluginIsAMistake) {
    EXPECT_TRUE(check("window_glwf").ended(2, {"Did you mean \"window_glfw\"?"}));
}

} // namespace
} // namespace tenon::test
