// What --watch follows besides the module: sources, images, settings and backends.

#include "support/desktop.hpp"
#include "workbench.hpp"

#include <gmock/gmock.h>

namespace tenon::test {
namespace {

class Watching : public Workbench {
protected:
    Watching() { install("walker"); }
};

TEST_F(Watching, SavingASourceRunsTheBuild) {
    fs::remove(module);
    folder.write("src/game.c",
                 "#include \"" + source_folder.string() + "/tests/host/dev/walker.c\"\n");
    const std::string source = read_file(folder / "src/game.c");
    configure("game.build = '" TENON_C_COMPILER " -shared -fPIC -I\"" TENON_SOURCE_DIR
              "/api/include\" src/game.c -o build/game.so'");
    start();
    folder.write("src/game.c", "#error not yet\n" + source);
    ASSERT_TRUE(complains({"game.build failed", "game.c:1", "not yet"}));
    folder.write("src/game.c", "#define LIVES 8\n" + source);
    EXPECT_TRUE(game->says("resumed with 8 lives, 0 ahead"));
}

TEST_F(Watching, TheBuildFolderMayBeRemovedAndMadeAgain) {
    start();
    fs::remove_all(folder / "build");
    install("walker");
    EXPECT_TRUE(reloads());
}

TEST_F(Watching, AChangedImageShowsAndABrokenOneIsReported) {
    start();
    ASSERT_TRUE(game->says("walker.echo/1"));
    Pixels(10, 10, Rgba{0, 255, 0}).write(folder / "green.png");
    fs::rename(folder / "green.png", folder / "assets/sprite.png");
    install("walker");
    ASSERT_TRUE(reloads());
    folder.write("assets/sprite.png", "not yet");
    ASSERT_TRUE(complains({"sprite.png"}));
    game->stop();
    EXPECT_EQ(Pixels::read(folder / "watched.png").count({0, 255, 0}), 100U);
}

TEST_F(Watching, ANewlyNamedPostChainAppliesAndARejectedShaderIsReported) {
    folder.write("post.json", R"({"define": {"own": {"shader": "own.glsl"}},
                                  "effects": [{"effect": "own"}]})");
    folder.write("own.glsl", "\n\nnonsense");
    start();
    configure("post.chain = 'post.json'");
    ASSERT_TRUE(complains({"own.glsl:3:"}));
    folder.write("own.glsl", "vec4 effect(vec2 uv) { return vec4(0, 1, 0, 1); }");
    install("walker");
    ASSERT_TRUE(reloads());
    const size_t seen = game->out().size();
    ASSERT_TRUE(eventually([&] { return game->out().size() > seen + 4000; }));
    game->stop();
    EXPECT_EQ(Pixels::read(folder / "watched.png").count({0, 255, 0}), 264U * 124);
}

TEST_F(Watching, ACrashWhileTheSettingsHaveAMistakeWaitsForTheirMending) {
    start();
    ASSERT_TRUE(game->says("walker.echo/1"));
    configure("window.titel = 'New'");
    ASSERT_TRUE(complains({"window.titel"}));
    compile({"ON_LOAD=abort()"});
    ASSERT_TRUE(game->says("its state is kept"));
    configure("");
    ASSERT_TRUE(complains({"Aborted"}));
    compile();
    EXPECT_TRUE(game->says("resumed with 3 lives, 0 ahead"));
}

TEST_F(Watching, AGameThatLacksAnImageGoesOnOnceItIsThere) {
    fs::rename(folder / "assets/sprite.png", folder / "sprite.png");
    start();
    ASSERT_TRUE(complains({"sprite.png", "no such file"}));
    fs::rename(folder / "sprite.png", folder / "assets/sprite.png");
    EXPECT_TRUE(game->says("walker.echo/1"));
}

TEST_F(Watching, BindingsAndWindowSettingsApplyAndMistakesDoNot) {
    const Desktop desktop;
    configure("", "glfw");
    compile({"ON_UPDATE=if (host->controls->action(host, \"up\").value) puts(\"up!\")"});
    start({"--set", "backends.input=['window', 'faulty']", "--set", "window.height=124"});
    ASSERT_TRUE(game->says("up!"));

    configure("window.titel = 'New'", "glfw");
    ASSERT_TRUE(complains({"tenon.toml:6", "Did you mean \"window.title\"?"}));
    configure("window.title = 'New'\nactions.up = 'F1'\ncanvas.filter = 'linear'", "glfw");
    EXPECT_NE(Desktop::find_window("New"), 0U);
    EXPECT_TRUE(game->says("canvas.filter takes effect when the game is next started"));
    const size_t seen = game->out().size();
    ASSERT_TRUE(eventually([&] { return game->out().size() > seen + 9000; }));
    EXPECT_EQ(game->out().find("up!", seen + 4096), std::string::npos);
    game.reset();
}

TEST_F(Watching, EachSwitchBetweenLibrariesKeepsThePictureAndTheState) {
    const Desktop desktop;
    compile({"STEP=(context->tick < 30)"});
    configure("window.title = 'Switch'", "sdl");
    start();
    ASSERT_TRUE(game->says("walker.echo/1", 40));
    const Pixels picture = Desktop::grab(Desktop::find_window("Switch"));
    ASSERT_LT(picture.count({}), picture.values.size());

    // Each ordered pair once. Another renderer setting starts the same library again.
    int switches = 0;
    for (const char* window :
         {"sdl", "glfw", "glfw", "sfml", "sfml", "sdl", "sfml", "glfw", "sdl"}) {
        configure("window.title = 'Switch'\nrenderer.buffer_texels = " +
                      std::to_string(99 + ++switches),
                  window);
        ASSERT_TRUE(game->says("backend_switched", switches));
        EXPECT_TRUE(eventually([&] {
            return Desktop::grab(Desktop::find_window("Switch")) == picture;
        })) << window;
    }
    EXPECT_THAT(game->out(), testing::Not(testing::ContainsRegex("resumed|resized|reload")));
    expect_the_picture_of_an_undisturbed_run();
}

TEST_F(Watching, AFailureShowsInTheWindowUntilItIsMended) {
    const Desktop desktop;
    configure("window.title = 'Errors'", "glfw");
    compile({"STEP=0"});
    start();
    ASSERT_TRUE(game->says("walker.echo/1", 20));
    const auto picture = [window = Desktop::find_window("Errors")] {
        return Desktop::grab(window);
    };
    const Pixels sound = picture();
    folder.write(module, "");
    EXPECT_TRUE(eventually([&] { return picture() != sound; }));
    compile({"STEP=0"});
    EXPECT_TRUE(eventually([&] { return picture() == sound; }));
    game.reset();
}

TEST_F(Watching, ABackendThatFailsLeavesTheOldOneRunning) {
    start();
    for (const char* window : {"glfw", "faulty", "absent"}) {
        configure("", window);
        EXPECT_TRUE(complains({window}));
    }
    configure("backends.renderer = 'null'");
    ASSERT_TRUE(game->says("switched to window_headless and renderer_null"));
    configure("");
    ASSERT_TRUE(game->says("backend_switched", 2));
    expect_the_picture_of_an_undisturbed_run();
}

} // namespace
} // namespace tenon::test
