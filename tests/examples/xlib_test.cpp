// The manual's backend. tests/plugins/windows tries its keyboard and mouse.

#include "support/desktop.hpp"

namespace tenon::test {
namespace {

TEST(Xlib, BuildsAsAProjectOfItsOwnAndPassesItsCheck) {
    const Desktop desktop;
    const Scratch build;
    ASSERT_TRUE(run({"cmake", "-S", source_folder / "examples/window_xlib", "-B", build.path(),
                     "-DCMAKE_PREFIX_PATH=" + build_folder.string()})
                    .succeeded());
    ASSERT_TRUE(run({"cmake", "--build", build.path()}).succeeded());
    EXPECT_TRUE(run(tenon_program + Words{"check", build / "window_xlib.so"}).succeeded());
}

TEST(Xlib, PlaysAsteroidsAsItsRecordingDoesHeadless) {
    const Desktop desktop;
    const Scratch scratch;
    Process game(tenon_program + Words{"run", sample("asteroids"), "--window", "xlib", "--trace",
                                       "-", "--record", scratch / "run.jsonl", "--screenshot",
                                       scratch / "played.png"});
    ASSERT_TRUE(game.says("focus_gained"));
    ASSERT_TRUE(run({"xdotool", "key", "Return"}).succeeded());
    ASSERT_TRUE(game.says("fade_finished"));
    ASSERT_TRUE(run({"xdotool", "keydown", "space"}).succeeded());
    ASSERT_TRUE(game.says("\"Space\""));
    const Pixels shown = Desktop::grab(Desktop::find_window("Asteroids"));
    EXPECT_LT(shown.count(shown.at(0, 0)), shown.values.size() - 1000);
    ASSERT_TRUE(run({"wmctrl", "-c", "Asteroids"}).succeeded());
    ASSERT_TRUE(game.wait().succeeded());

    ASSERT_TRUE(run_headless(sample("asteroids"), {"--replay", scratch / "run.jsonl",
                                                   "--screenshot", scratch / "replayed.png"})
                    .succeeded());
    EXPECT_EQ(Pixels::read(scratch / "played.png"), Pixels::read(scratch / "replayed.png"));
}

TEST(Xlib, AnOldDriverIsAFailureWithAMessage) {
    const Desktop desktop;
    EXPECT_TRUE(run(tenon_program + Words{"run", sample("asteroids"), "--window", "xlib"},
                    {"MESA_GL_VERSION_OVERRIDE=2.1"})
                    .ended(1, {"window_xlib", "no OpenGL 3.3"}));
}

} // namespace
} // namespace tenon::test
