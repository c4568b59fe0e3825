#include "support/process.hpp"

#include <tenon/storage.h>

#include <gmock/gmock.h>

namespace tenon::test {
namespace {

using testing::ContainsRegex;
using testing::MatchesRegex;
using testing::Not;

std::vector<fs::path> files_in(const fs::path& folder, const char* extension) {
    std::vector<fs::path> files;
    std::ranges::copy_if(fs::directory_iterator(folder), std::back_inserter(files),
                         [&](const fs::path& file) { return file.extension() == extension; });
    EXPECT_GE(files.size(), 10U);
    return files;
}

TEST(Abi, EachHeaderCompilesAloneAsC99WithNoHiddenPadding) {
    const fs::path include = source_folder / "api/include";
    for (const fs::path& header : files_in(include / "tenon", ".h")) {
        EXPECT_TRUE(run({TENON_C_COMPILER, "-std=c99", "-pedantic", "-Wall", "-Wextra", "-Wpadded",
                         "-Werror", "-Wno-unused-function", "-fsyntax-only", "-I", include, "-x",
                         "c", header})
                        .succeeded());
    }
}

TEST(Abi, ATableHasOnlyTheMembersWithinItsSize) {
    tenon_storage earlier{};
    earlier.size = offsetof(tenon_storage, names);
    const tenon_storage* table = &earlier;
    EXPECT_TRUE(TENON_HAS(table, erase));
    EXPECT_FALSE(TENON_HAS(table, names));
}

TEST(Abi, EachPluginExportsOneSymbol) {
    for (const fs::path& plugin : files_in(plugins_folder, ".so")) {
        EXPECT_THAT(run({"nm", "--dynamic", "--defined-only", plugin}).out,
                    MatchesRegex("[0-9a-f]+ . tenon_plugin_entry\n"))
            << plugin;
    }
}

TEST(Abi, TheHostAndTheGamesLinkNoWindowOrGlLibrary) {
    const auto a_backend = ContainsRegex("lib(SDL|glfw|sfml|GL|EGL|OpenGL|X11|wayland)");
    EXPECT_THAT(run({"ldd", plugins_folder / "window_glfw.so"}).out, a_backend);
    EXPECT_THAT(run({"ldd", tenon_program[0]}).out, Not(a_backend));
    for (const std::string name :
         {"asteroids", "drift", "events", "hello", "canvas", "renderer_null", "window_headless"}) {
        const Outcome listed = run({"ldd", plugins_folder / (name + ".so")});
        EXPECT_TRUE(listed.succeeded());
        EXPECT_THAT(listed.out, Not(a_backend)) << name;
    }
}

TEST(Abi, AGameInCHasEventsTheBusPolledStateAndActions) {
    const Scratch game;
    game.write("tenon.toml", "game.module = 'c_game'\nactions.fire = ['Space', 'Enter']");
    game.write("run.jsonl", R"({"tenon_replay": 1}
        {"tick": 1, "type": "key_down", "key": "Enter"}
        {"tick": 3, "type": "key_down", "key": "Space"}
        {"tick": 6, "type": "key_up", "key": "Space"}
        {"tick": 8, "type": "key_down", "key": "Space"}
        {"tick": 12, "type": "end"})");
    EXPECT_EQ(run_headless(game.path(), {"--replay", game / "run.jsonl"}).out,
              "down Enter\ndown Space\nheard 3\nreleased\ndown Space\n");
}

} // namespace
} // namespace tenon::test
