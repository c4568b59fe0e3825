// A game's folder, and a run of it under --watch.
#pragma once

#include "support/pixels.hpp"
#include "support/process.hpp"

namespace tenon::test {

class Workbench : public testing::Test {
protected:
    Workbench() {
        fs::copy(sample("hello") / "assets", folder / "assets");
        fs::create_directory(folder / "build");
        configure("");
    }

    void configure(const std::string& more, const std::string& window = "headless") {
        folder.write("tenon.toml",
                     "game.module = 'game'\nloop.tick_rate = 100\nwindow.width = 264\n"
                     "window.height = 124\nbackends.window = '" +
                         window + "'\n" + more);
    }

    /// Has the linker write a version of walker.c over the module.
    void compile(const Words& macros = {}) const {
        Words command{TENON_C_COMPILER,
                      "-g",
                      "-shared",
                      "-fPIC",
                      "-o",
                      module,
                      "-I",
                      source_folder / "api/include",
                      source_folder / "tests/host/dev/walker.c"};
        for (const std::string& macro : macros) {
            command.push_back("-D" + macro);
        }
        ASSERT_TRUE(run(command).succeeded());
    }

    /// In place, as `cp` does.
    void install(const std::string& fixture) const {
        folder.write(module, read_file(fixtures_folder / (fixture + ".so")));
    }

    void start(const Words& options = {}) {
        game.emplace(tenon_program +
                     Words{"run", folder.path(), "--watch", "--trace", "-", "--record",
                           folder / "run.jsonl", "--screenshot", folder / "watched.png"} +
                     options);
        ASSERT_TRUE(eventually([&] { return !read_file(folder / "run.jsonl").empty(); }));
    }

    testing::AssertionResult reloads() { return game->says("game_reloaded", ++reloads_); }

    /// With each of these phrases in its report.
    testing::AssertionResult complains(const Words& phrases) {
        const testing::AssertionResult said = game->says("reload_failed", ++complaints_);
        const std::string fresh = game->err().substr(reported_);
        reported_ += fresh.size();
        return said ? Outcome{.out = "", .err = fresh}.ended(0, phrases) : said;
    }

    /// Stops the run, and plays as many ticks with the module as it now is and no disturbance.
    void expect_the_picture_of_an_undisturbed_run() {
        ASSERT_TRUE(game->stop().succeeded());
        ASSERT_TRUE(run_headless(folder.path(), {"--replay", folder / "run.jsonl", "--screenshot",
                                                 folder / "plain.png"})
                        .succeeded());
        EXPECT_EQ(Pixels::read(folder / "watched.png"), Pixels::read(folder / "plain.png"));
    }

    Scratch folder;
    fs::path module = folder / "build/game.so";
    std::optional<Process> game;

private:
    int reloads_ = 0;
    int complaints_ = 0;
    size_t reported_ = 0;
};

} // namespace tenon::test
