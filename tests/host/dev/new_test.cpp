// `tenon new`

#include "support/desktop.hpp"

#include <algorithm>

namespace tenon::test {
namespace {

class NewProject : public testing::TestWithParam<std::string> {};

TEST_P(NewProject, BuildsPassesItsCheckAndRuns) {
    const Scratch scratch;
    const fs::path project = scratch / "My \"Thing\" $1";
    const bool is_game = GetParam().ends_with("game");
    ASSERT_TRUE(run(tenon_program + Words{"new", GetParam(), scratch / "My Thing!"}).succeeded());
    ASSERT_TRUE(run({"cmake", "-S", scratch / "My Thing!", "-B", scratch / "My Thing!/build"},
                    {"CFLAGS=-Wall -Wextra -Werror", "CXXFLAGS=-Wall -Wextra -Werror"})
                    .succeeded());
    ASSERT_TRUE(run({"cmake", "--build", scratch / "My Thing!/build"}).succeeded());
    fs::rename(scratch / "My Thing!", project);
    const fs::path library =
        project / "build" / ((is_game ? "" : GetParam() + "_") + "my_thing.so");
    EXPECT_TRUE(run(tenon_program + Words{"check", library}).succeeded());
    if (!is_game) {
        EXPECT_TRUE(run_headless(sample("hello"),
                                 {"--ticks", "3", "--set", "backends.renderer=null", "--set",
                                  "backends." + GetParam() + "=" + library.string()})
                        .succeeded());
        return;
    }

    const auto first_lit_pixel_after = [&](const std::string& key) {
        scratch.write("run.jsonl", R"({"tenon_replay": 1}
            {"tick": 0, "type": "key_down", "key": ")" +
                                       key + R"("}
            {"tick": 12, "type": "end"})");
        EXPECT_TRUE(run_headless(project, {"--replay", scratch / "run.jsonl", "--screenshot",
                                           scratch / "a.png"})
                        .succeeded());
        const std::vector<Rgba> pixels = Pixels::read(scratch / "a.png").values;
        return std::ranges::find_if(pixels, [&](Rgba pixel) { return pixel != pixels[0]; }) -
               pixels.begin();
    };
    const auto still = first_lit_pixel_after("F1");
    EXPECT_EQ(first_lit_pixel_after("ArrowRight"), still + 60);
    EXPECT_EQ(first_lit_pixel_after("ArrowUp"), still - ptrdiff_t{60} * 960);
}

INSTANTIATE_TEST_SUITE_P(OfEachKind, NewProject,
                         testing::Values("game", "c-game", "window", "input", "renderer"));

TEST(New, RefusesAWrongKindOrAFolderInUse) {
    const Scratch scratch;
    EXPECT_TRUE(
        run(tenon_program + Words{"new", "c_game", scratch / "a"}).ended(2, {"\"c-game\""}));
    EXPECT_TRUE(run(tenon_program + Words{"new", "comets"}).ended(2, {"kind folder", "c-game"}));
    scratch.write("b/game.cpp", "precious");
    EXPECT_TRUE(
        run(tenon_program + Words{"new", "game", scratch / "b"}).ended(1, {"not an empty"}));
    EXPECT_EQ(read_file(scratch / "b/game.cpp"), "precious");
}

TEST(New, TakesAFolderThatLooksLikeAnOptionAfterTwoDashes) {
    const Scratch scratch;
    ASSERT_TRUE(
        run(Words{"env", "-C", scratch.path()} + tenon_program + Words{"new", "game", "--", "-a"})
            .succeeded());
    EXPECT_TRUE(fs::exists(scratch / "-a/game.cpp"));
}

TEST(New, AnyFoldersNameGivesASafeModuleName) {
    const Scratch scratch;
    for (const Words& pair : {Words{"игра", "my_007875b6"},
                              {"гонки", "my_eb53b5f2"},
                              {"2048", "2048"},
                              {"all", "my_all"},
                              {"m", "my_m"},
                              {"Canvas", "my_canvas"},
                              {"a\"\n)b", "a___b"}}) {
        ASSERT_TRUE(run(tenon_program + Words{"new", "game", scratch / pair[0]}).succeeded());
        EXPECT_TRUE(read_file(scratch / pair[0] / "tenon.toml")
                        .starts_with("[game]\nmodule = \"" + pair[1] + "\"\n"));
    }
}

} // namespace
} // namespace tenon::test
