#include "life/board.hpp"
#include "support/pixels.hpp"
#include "support/process.hpp"

#include <set>

namespace life {
namespace {

using namespace tenon::test;
using Cells = std::set<std::pair<int, int>>;

Board board_with(int side, const Cells& cells, int left, int top) {
    Board board(side);
    for (const auto& [x, y] : cells) {
        board.set((left + x) % side, (top + y) % side, true);
    }
    return board;
}

Cells cells_of(const Board& board) {
    Cells cells;
    for (int i = 0; i < board.side() * board.side(); ++i) {
        if (board.alive(i % board.side(), i / board.side())) {
            cells.emplace(i % board.side(), i / board.side());
        }
    }
    return cells;
}

TEST(Life, AGliderMovesOneCellInFourStepsAcrossWordsAndEdges) {
    const Cells glider{{1, 0}, {2, 1}, {0, 2}, {1, 2}, {2, 2}};
    Board board = board_with(128, glider, 0, 5);
    for (int moved = 1; moved <= 130; ++moved) {
        for (int step = 0; step < 4; ++step) {
            board.step();
        }
        ASSERT_EQ(cells_of(board), cells_of(board_with(128, glider, moved, 5 + moved)));
    }
}

TEST(Life, TheRPentominoSettlesAt116CellsInGeneration1103) {
    Board board = board_with(1024, {{1, 0}, {2, 0}, {0, 1}, {1, 1}, {1, 2}}, 511, 511);
    for (int generation = 0; generation < 1102; ++generation) {
        board.step();
    }
    EXPECT_NE(board.population(), 116);
    board.step();
    EXPECT_EQ(board.population(), 116);
}

TEST(Life, TheMouseDrawsSpacePausesAStepStepsAndTheWheelZooms) {
    const Scratch scratch;
    const auto lit_after = [&](const std::string& more) {
        scratch.write("run.jsonl", R"({"tenon_replay": 1, "width": 200, "height": 200}
            {"tick": 0, "type": "key_down", "key": "Space"}
            {"tick": 0, "type": "key_down", "key": "KeyC"}
            {"tick": 1, "type": "mouse_down", "button": "left", "x": 102, "y": 102}
            {"tick": 2, "type": "mouse_move", "x": 114, "y": 102}
            {"tick": 3, "type": "mouse_up", "button": "left"}
            )" + more + R"(
            {"tick": 20, "type": "end"})");
        EXPECT_TRUE(run_headless(sample("life"), {"--replay", scratch / "run.jsonl", "--screenshot",
                                                  scratch / "a.png"})
                        .succeeded());
        return Pixels::read(scratch / "a.png").count({120, 235, 190});
    };
    EXPECT_EQ(lit_after(""), 4U * 16);
    EXPECT_EQ(lit_after(R"({"tick": 5, "type": "key_down", "key": "KeyN"})"), 6U * 16);
    EXPECT_EQ(lit_after(R"({"tick": 5, "type": "wheel", "dy": 1})"), 4U * 25);
}

} // namespace
} // namespace life
