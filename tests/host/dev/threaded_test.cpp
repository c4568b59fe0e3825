// loop.threaded

#include "support/desktop.hpp"
#include "workbench.hpp"

#include <csignal>

namespace tenon::test {
namespace {

const Words threaded{"--set", "loop.threaded=true"};

TEST_F(Workbench, ThreadedAndPlainRunsGiveTheSamePicture) {
    install("herd1");
    const auto picture = [&](const fs::path& which, const Words& options) {
        EXPECT_TRUE(run_headless(which, options + Words{"--ticks", "90", "--seed", "3",
                                                        "--screenshot", folder / "a.png"})
                        .succeeded());
        return Pixels::read(folder / "a.png");
    };
    for (const fs::path& which : {folder.path(), sample("asteroids"), sample("hello")}) {
        EXPECT_EQ(picture(which, threaded), picture(which, {"--set", "loop.threaded=false"}));
    }
}

TEST_F(Workbench, AThreadedGameFailsAndStopsAsAPlainOneDoes) {
    const Words options = threaded + Words{"--set", "game.module=game_faulty", "--ticks", "1"};
    EXPECT_EQ(run_headless(folder.path(), options).out,
              "game init\ngame update\ngame shutdown\ngame destroy\n");
    EXPECT_TRUE(
        run_headless(folder.path(), options, {"FAULT=game update"}).ended(1, {"to update"}));
}

TEST_F(Workbench, TheWindowAnswersThroughATickThatNeverEnds) {
    const Desktop desktop;
    compile({"ON_UPDATE=host->display->set_title(host, \"Answered\"); "
             "unsigned sleep(unsigned); sleep(100)"});
    Process stuck(tenon_program + Words{"run", folder.path(), "--window", "glfw"} + threaded);
    EXPECT_NE(Desktop::find_window("Answered"), 0U);
    stuck.signal(SIGKILL);
}

} // namespace
} // namespace tenon::test
