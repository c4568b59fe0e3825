// Libraries, displays and assets that are missing or broken.

#include "support/desktop.hpp"

#include <gmock/gmock.h>

namespace tenon::test {
namespace {

using testing::HasSubstr;

Outcome run_module(const std::string& module, const std::string& fault = "") {
    return run_headless(
        sample("hello"),
        {"--ticks", "2", "--set", "backends.renderer=null", "--set", "game.module=" + module},
        {"FAULT=" + fault});
}

Outcome run_hello(const Words& options, const Words& variables = {}) {
    return run(tenon_program + Words{"run", sample("hello"), "--ticks", "2"} + options, variables);
}

TEST(Loading, ASpoiltTableIsRefusedWithItsMend) {
    EXPECT_TRUE(run_module("game_faulty").succeeded());
    EXPECT_TRUE(run_module("game_faulty", "version").ended(1, {"ABI version 2", "Build it again"}));
    EXPECT_TRUE(run_module("game_faulty", "short entry").ended(1, {"game_faulty.so", "sizeof"}));
    EXPECT_TRUE(run_module("game_faulty", "short table").ended(1, {"tenon.game/1", "sizeof"}));
    EXPECT_TRUE(run_module("game_faulty", "null table").ended(1, {"null id or table"}));
    EXPECT_TRUE(run_hello({"--set", "backends.input=faulty"}, {"FAULT=null entry"})
                    .ended(1, {"`poll` is null"}));
}

TEST(Loading, APluginFromLaterHeadersIsRefused) {
    EXPECT_TRUE(run_module("game_faulty", "later").ended(1, {"ABI version 1.", "a later Tenon"}));
}

TEST(Loading, NothingIsCalledBeyondTheEndOfAnEarlierPluginsTable) {
    EXPECT_THAT(run_module("game_faulty").out, testing::EndsWith("game shutdown\ngame destroy\n"));
    const Outcome earlier = run_module("game_faulty", "earlier");
    EXPECT_TRUE(earlier.succeeded());
    EXPECT_THAT(earlier.out, HasSubstr("game update"));
    EXPECT_THAT(earlier.out, testing::Not(testing::ContainsRegex("shutdown|destroy")));
}

TEST(Loading, ALibraryThatIsNoGameIsRefused) {
    EXPECT_TRUE(run_module("foreign").ended(1, {"foreign.so", "not a Tenon plugin", "TENON_GAME"}));
    EXPECT_TRUE(run_module("unresolved").ended(1, {"undefined symbol: defined_nowhere"}));
    EXPECT_TRUE(run_module("renderer_null").ended(1, {"does not offer tenon.game/1"}));
}

TEST(Loading, AnUnknownModuleIsComparedWithGamesOnly) {
    const Outcome outcome = run_module("service_fault");
    EXPECT_TRUE(outcome.ended(2, {"game_faulty", "hello"}));
    EXPECT_THAT(outcome.err, testing::Not(HasSubstr("service_faulty")));
}

TEST(Loading, ALibraryCutAnywhereIsRefused) {
    const Scratch scratch;
    const std::string whole = read_file(plugins_folder / "hello.so");
    for (size_t size = 0; size < whole.size(); size += whole.size() / 40) {
        scratch.write("cut.so", whole.substr(0, size));
        EXPECT_TRUE(run_module(scratch / "cut.so").ended(1, {"cut.so", "again"})) << size;
    }
    scratch.write("text.so", "not a library");
    EXPECT_TRUE(run_module(scratch / "text.so").ended(1, {"not a Linux shared library"}));
}

TEST(Loading, AnExceptionFromAGameOrBackendEndsTheRunWithItsMessage) {
    for (const std::string callback : {"create", "load", "init", "update", "draw", "shutdown"}) {
        EXPECT_TRUE(
            run_module("thrower", callback).ended(1, {"thrower", "trouble in " + callback}));
    }
    EXPECT_TRUE(run_module("thrower", "number").ended(1, {"not a std::exception"}));
    const std::string renderer = "backends.renderer=" + (fixtures_folder / "thrower.so").string();
    EXPECT_TRUE(run_hello({"--window", "headless", "--set", renderer}, {"FAULT=render"})
                    .ended(1, {"thrower failed to render: trouble in render"}));
}

TEST(Loading, WithNoDisplayEachLibrarySaysSo) {
    for (const std::string& library : window_libraries) {
        EXPECT_TRUE(run_hello({"--window", library}).ended(1, {"no display", "--window headless"}));
    }
    EXPECT_TRUE(run_hello({}).ended(1, {"window_sdl", "window_glfw", "window_sfml"}));
}

TEST(Loading, TooOldAGlIsNamedOnEveryBackend) {
    const Desktop desktop;
    for (const std::string& window : window_libraries + Words{"headless"}) {
        EXPECT_TRUE(run_hello({"--window", window}, {"MESA_GL_VERSION_OVERRIDE=2.1"})
                        .ended(1, {"OpenGL 3.3", "Update the graphics driver"}))
            << window;
    }
}

TEST(Loading, TheFirstBackendThatStartsIsUsed) {
    EXPECT_TRUE(run_hello({"--window", "['sdl', 'absent', 'headless']"})
                    .ended(0, {"no display", "absent", "using window_headless instead"}));
}

TEST(Loading, AMissingOrBrokenImageIsNamed) {
    const Scratch game;
    game.write("tenon.toml", "game.module = 'hello'");
    const auto outcome = [&] { return run_headless(game.path(), {"--ticks", "1"}); };
    EXPECT_TRUE(outcome().ended(1, {"assets/sprite.png", "no such file"}));

    const std::string whole = read_file(sample("hello") / "assets/sprite.png");
    game.write("assets/Sprite.PNG", whole);
    EXPECT_TRUE(outcome().ended(1, {"assets/Sprite.PNG", "Letter case"}));
    game.write("assets/sprite.png", whole.substr(0, whole.size() / 2));
    EXPECT_TRUE(outcome().ended(1, {"assets/sprite.png", "cut short"}));
}

TEST(Loading, PluginsListsEachWithItsAbilitiesOrItsFault) {
    const Outcome listed = run(tenon_program + Words{"plugins"}, {"FAULT=none"});
    EXPECT_TRUE(listed.succeeded());
    EXPECT_THAT(listed.out, HasSubstr((plugins_folder / "window_sfml.so").string()));
    EXPECT_THAT(listed.out, HasSubstr("lacks: gamepad_database, file_drop"));
    EXPECT_THAT(listed.out, HasSubstr("setting canvas.filter"));
    EXPECT_THAT(listed.out, HasSubstr("not a Tenon plugin"));
}

} // namespace
} // namespace tenon::test
