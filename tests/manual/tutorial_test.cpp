// Follows the tutorial as a reader would: writes its files, runs its commands, and plays each step.

#include "manual/page.hpp"
#include "support/pixels.hpp"
#include "support/process.hpp"
#include "support/sanitizers.hpp"

#include <gmock/gmock.h>

namespace tenon::test {
namespace {

/// A reader watches in a window, and closes it.
constexpr const char* shell_prologue = R"(
    tenon() {
        case "$*" in *--watch)
            cmake -B build -DCMAKE_BUILD_TYPE=Unoptimised # which compiles faster
            set -- "$@" --window headless --ticks 1
        esac
        "$0" "$@"
    }
)";

std::string patched(std::string text, const Block& diff) {
    std::string before;
    std::string after;
    for (const std::string& line : lines_of(diff.code)) {
        before += line.starts_with('+') ? "" : line.substr(1) + "\n";
        after += line.starts_with('-') ? "" : line.substr(1) + "\n";
    }
    EXPECT_EQ(text.find(before), text.rfind(before)) << diff.place() << " fits several places";
    return text.replace(text.find(before), before.size(), after);
}

class Tutorial : public testing::Test {
public:
    void follow(const Block& block) {
        if (block.mark == "file") {
            const fs::path file = game / block.argument;
            scratch.write(file,
                          block.language == "diff" ? patched(read_file(file), block) : block.code);
            return;
        }
        ASSERT_EQ(block.mark, "run") << block.place();
        const Outcome done = run({"env", "-C", fs::exists(game) ? game : scratch.path(),
                                  "CXXFLAGS=-Wall -Wextra -Werror", "sh", "-ec",
                                  shell_prologue + block.code, tenon_program[0]});
        ASSERT_TRUE(done.succeeded()) << block.place();
        log += done.err;
    }

    /// Builds the game as it now is, and checks that a player's keys change the picture.
    void play() const {
        ASSERT_TRUE(run({"cmake", "--build", game / "build"}).succeeded());
        const auto picture_after = [&](const std::string& key) {
            scratch.write("keys.jsonl", R"({"tenon_replay": 1}
                {"tick": 1, "type": "key_down", "key": ")" +
                                            key + R"("}
                {"tick": 9, "type": "end"})");
            EXPECT_TRUE(run_headless(game, {"--replay", scratch / "keys.jsonl", "--screenshot",
                                            scratch / "step.png"})
                            .succeeded());
            return Pixels::read(scratch / "step.png");
        };
        EXPECT_NE(picture_after("ArrowDown"), picture_after("F1"));
    }

    const Scratch scratch;
    const fs::path game = scratch / "comets";
    std::string log;
};

TEST_F(Tutorial, LeadsToAGameThatAFriendCanPlay) {
    SKIP_IF_SANITIZED("the reader's own commands cannot link a kit that was built with them");
    const fs::path page = source_folder / "docs/tutorial.md";
    const std::vector<Block> blocks = blocks_of(page);
    ASSERT_NO_FATAL_FAILURE(follow(blocks.at(0)));
    fs::copy(sample("asteroids") / "assets/wreck.wav", game / "assets");
    for (size_t i = 1; i < blocks.size(); ++i) {
        SCOPED_TRACE(blocks[i].heading);
        ASSERT_NO_FATAL_FAILURE(follow(blocks[i]));
        if (blocks[i].mark == "file" && blocks.at(i + 1).heading != blocks[i].heading) {
            ASSERT_NO_FATAL_FAILURE(play());
        }
    }
    const size_t crash = log.find("crashed with");
    ASSERT_NE(crash, std::string::npos);
    const std::string score = log.substr(crash, log.find('\n', crash) - crash);
    EXPECT_THAT(read_file(page), testing::HasSubstr("`" + score + "`"));

    const Scratch home;
    ASSERT_TRUE(run({"tar", "-C", home.path(), "-xf", game / "comets-1.0.tar.gz"}).succeeded());
    fs::rename(game / "idle.jsonl", home / "idle.jsonl");
    fs::remove_all(game);
    EXPECT_TRUE(run({home / "comets-1.0/play", "--window", "headless", "--fast", "--replay",
                     home / "idle.jsonl", "--set", "window.width=96", "--set", "window.height=54"})
                    .ended(0, {score}));
}

} // namespace
} // namespace tenon::test
