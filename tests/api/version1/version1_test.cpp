// Plugins that were built from the ABI's first headers, under today's host.

#include "support/pixels.hpp"
#include "support/process.hpp"

#include <gmock/gmock.h>

namespace tenon::test {
namespace {

using testing::HasSubstr;

TEST(Version1, ItsGameGetsInputSavesAndDraws) {
    const Scratch game;
    game.write("tenon.toml", R"(
        game = { module = "version1_game", settings = { step = 2 } }
        actions.fire = "KeyX")");
    game.write("run.jsonl", R"({"tenon_replay": 1, "width": 80, "height": 50}
        {"tick": 1, "type": "key_down", "key": "KeyX"}
        {"tick": 2, "type": "key_up", "key": "KeyX"}
        {"tick": 3, "type": "mouse_down", "button": "left", "x": 7, "y": 9}
        {"tick": 4, "type": "key_down", "key": "KeyX"}
        {"tick": 8, "type": "end"})");
    const Outcome outcome =
        run_headless(game.path(), {"--replay", game / "run.jsonl", "--screenshot", game / "a.png"});
    ASSERT_TRUE(outcome.succeeded());
    EXPECT_EQ(outcome.out, "released X in tick 2\nclicked at 7, 9\na freed image is 0 wide\n");

    const Pixels frame = Pixels::read(game / "a.png");
    const Rgba red{255, 0, 0};
    const Rgba green{0, 255, 0};
    const Rgba blue{0, 0, 255};
    const Rgba white{255, 255, 255};
    std::vector<Rgba> cells;
    for (int x = 5; x < 80; x += 10) {
        cells.push_back(frame.at(x, 5));
    }
    EXPECT_THAT(cells, testing::ElementsAre(red, white, green, red, white, blue, green, Rgba{}));
    EXPECT_EQ(frame.at(7, 32), white);
    EXPECT_TRUE(run(tenon_program + Words{"check", game.path()}).succeeded());
}

TEST(Version1, ItsBackendGivesInputAndReadsPackets) {
    const std::string backend = fixtures_folder / "version1_backend.so";
    const Outcome outcome =
        run(tenon_program + Words{"run", sample("drift"), "--ticks", "30", "--fast", "--window",
                                  backend, "--set", "backends.renderer=" + backend, "--set",
                                  "window.title=Old", "--set", "window.width=300", "--set",
                                  "window.height=200"});
    ASSERT_TRUE(outcome.succeeded());
    EXPECT_THAT(outcome.out, testing::StartsWith("opened Old\n"));
    const Pixels ship = Pixels::read(sample("drift") / "assets/ship.png");
    EXPECT_THAT(outcome.out, HasSubstr("region of " + std::to_string(ship.width) + "x" +
                                       std::to_string(ship.height)));
    EXPECT_THAT(outcome.out, testing::EndsWith("sprite at 100, 100 of 300x200\n"));
    EXPECT_TRUE(run(tenon_program + Words{"check", backend}).succeeded());
}

} // namespace
} // namespace tenon::test
