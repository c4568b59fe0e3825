// Recordings: writing them, playing them, and what is said of a wrong one.

#include "support/pixels.hpp"
#include "support/process.hpp"

#include <gmock/gmock.h>

#include <csignal>

namespace tenon::test {
namespace {

using testing::HasSubstr;
using testing::Not;

class Replaying : public testing::Test {
protected:
    Outcome play(const std::string& lines, const Words& options = {}, const Words& variables = {}) {
        scratch.write("run.jsonl", lines);
        return run_headless(sample("events"),
                            Words{"--set", "backends.renderer=null", "--replay",
                                  scratch / "run.jsonl", "--trace", "-"} +
                                options,
                            variables);
    }

    const std::string header = "{\"tenon_replay\": 1}\n";
    Scratch scratch;
};

TEST_F(Replaying, WhatFollowsFromEarlierLinesMayBeLeftOut) {
    EXPECT_EQ(
        play(header + R"({"tick": 1, "type": "key_down", "key": "shiftleft"}
                               {"tick": 1, "type": "KEY_DOWN", "key": "ShiftLeft"}
                               {"tick": 2, "type": "mouse_move", "x": 5, "y": 5}
                               {"tick": 2, "type": "mouse_move", "x": 7, "y": 4}
                               {"tick": 3, "type": "mouse_down", "button": "back"}
                               {"tick": 3, "type": "text", "text": "\""})")
            .out,
        R"({"tick": 1, "type": "key_down", "key": "ShiftLeft", "repeat": false, "mods": ["shift"]}
{"tick": 1, "type": "key_down", "key": "ShiftLeft", "repeat": true, "mods": ["shift"]}
{"tick": 2, "type": "mouse_move", "x": 5, "y": 5, "dx": 0, "dy": 0}
{"tick": 2, "type": "mouse_move", "x": 7, "y": 4, "dx": 2, "dy": -1}
{"tick": 3, "type": "mouse_down", "button": "back", "x": 7, "y": 4}
{"tick": 3, "type": "text", "text": "\""}
)");
}

TEST_F(Replaying, RecordingAReplayGivesARecordingThatReproducesItself) {
    const Outcome first = play(header + R"({"tick": 0, "type": "text", "text": "é"}
        {"tick": 1, "type": "gamepad_axis", "pad": 2, "axis": "left_x", "value": -0.3}
        {"tick": 2, "type": "file_dropped", "path": "/a \"b\"\n\\c"}
        {"tick": 2, "type": "file_dropped", "path": [47, 255]}
        {"tick": 3, "type": "resized", "width": 90, "height": 50}
        {"tick": 4, "type": "focus_lost"}
        {"tick": 9, "type": "end"})",
                               {"--record", scratch / "a.jsonl"});
    const std::string recording = read_file(scratch / "a.jsonl");
    EXPECT_THAT(recording, testing::EndsWith("{\"tick\": 9, \"type\": \"end\"}\n"));
    EXPECT_EQ(play(recording, {"--record", scratch / "b.jsonl"}).out, first.out);
    EXPECT_EQ(read_file(scratch / "b.jsonl"), recording);
}

TEST_F(Replaying, ARecordingCutAnywherePlaysUpToItsLastWholeLine) {
    const std::string first = "{\"tick\": 1, \"type\": \"text\", \"text\": \"a\"}\n";
    const std::string second = R"({"tick": 2, "type": "text", "text": "ж"})";
    for (size_t size = 0; size < second.size(); ++size) {
        const Outcome outcome = play(header + first + second.substr(0, size));
        EXPECT_TRUE(outcome.succeeded());
        EXPECT_EQ(outcome.out, first);
    }
}

TEST_F(Replaying, ALongOnePlaysWholeAndAMistakeLateInItIsNamed) {
    std::string lines;
    for (int line = 0; line < 9000; ++line) {
        lines += R"({"tick": )" + std::to_string(line / 70) +
                 R"(, "type": "text", "text": "a"})"
                 "\n";
    }
    EXPECT_TRUE(play(header + lines, {"--fast"}).out == lines);
    EXPECT_TRUE(play(header + lines + "{}\n", {"--fast"}).ended(1, {"run.jsonl:9002:", "a tick"}));
}

TEST_F(Replaying, AKilledRunLeavesARecordingOfAllThatItSaw) {
    Process game(tenon_program + Words{"run", sample("events"), "--window", "headless", "--set",
                                       "backends.input=faulty", "--record", scratch / "a.jsonl",
                                       "--trace", "-"});
    ASSERT_TRUE(game.says("KeyE"));
    game.signal(SIGKILL);
    const std::string seen = game.wait().out;
    EXPECT_THAT(play(read_file(scratch / "a.jsonl")).out, testing::StartsWith(seen));
}

TEST_F(Replaying, LiveInputDoesNotDisturbIt) {
    const Outcome outcome =
        play(header + R"({"tick": 9, "type": "end"})", {"--set", "backends.input=faulty"});
    EXPECT_TRUE(outcome.succeeded());
    EXPECT_EQ(outcome.out, "");
}

TEST_F(Replaying, ItKeepsTheRecordedSize) {
    ASSERT_TRUE(play(R"({"tenon_replay": 1, "width": 99, "height": 33})",
                     {"--set", "backends.renderer=gl", "--screenshot", scratch / "a.png"})
                    .succeeded());
    EXPECT_EQ(Pixels::read(scratch / "a.png").values.size(), 99U * 33);
}

TEST_F(Replaying, AServicesEventsComeFromTheRecordingAndNotFromTheService) {
    const Words game{"--set", "game.module=game_faulty", "--set", "backends.service=faulty"};
    ASSERT_TRUE(run_headless(sample("events"),
                             game + Words{"--set", "service.number=7", "--ticks", "3", "--record",
                                          scratch / "a.jsonl"},
                             {"SERVICE=1"})
                    .succeeded());
    const std::string trace = play(read_file(scratch / "a.jsonl"), game, {"SERVICE=1"}).out;
    EXPECT_THAT(trace, HasSubstr(R"({"tick": 1, "type": "test.news/1", "number": 7})"));
    EXPECT_THAT(trace, Not(HasSubstr(R"("number": 4)")));
}

TEST_F(Replaying, AFileAsWindowsSavesItWorksLikeACleanOne) {
    EXPECT_EQ(play("\xEF\xBB\xBF{\"tenon_replay\": 1}\r\n\r\n"
                   "{\"tick\": 0, \"type\": \"focus_lost\"}\r\n\r\n")
                  .out,
              "{\"tick\": 0, \"type\": \"focus_lost\"}\n");
}

TEST_F(Replaying, EachWrongLineIsNamedWithTheNearestRightWord) {
    const std::vector<std::pair<std::string, std::string>> mistakes{
        {R"({"tick": 1, "type": "key_dwon", "key": "Space"})", "Did you mean \"key_down\"?"},
        {R"({"tick": 1, "type": "key_down", "key": "Up"})", "Did you mean \"ArrowUp\"?"},
        {R"({"tick": 1, "type": "key_down", "kye": "Space"})", "Did you mean \"key\"?"},
        {R"({"tick": 1, "type": "key_down"})", "needs \"key\""},
        {R"({"tick": 1, "type": "mouse_down", "button": "lft"})", "Did you mean \"left\"?"},
        {R"({"tick": 1, "type": "text", "text": "ab"})", "one code point"},
        {R"({"tick": 1, "type": "resized", "width": 0, "height": 1})", "from 1 to"},
        {R"({"tick": -1, "type": "end"})", "a whole number"},
        {R"({"type": "end"})", "needs a tick"},
        {"{\"tick\": 1, \"type\": \"focus_lost\"}\r{}", "LF or CRLF"},
        {"{\"text\": \"caf\xE9\"}", "ill-formed UTF-8 byte; last read: '\"caf\"'"},
        {std::string(8 << 20, ' '), "longer than 8 MiB"},
        {"tick 1: Space", "one JSON object"},
    };
    for (const auto& [line, mend] : mistakes) {
        EXPECT_TRUE(play(header + line + "\n").ended(1, {"run.jsonl:2:", mend}));
    }
    for (const std::string scale : {"1e-99", "1e99"}) { // Beyond a float.
        EXPECT_TRUE(play(R"({"tenon_replay": 1, "scale": )" + scale + "}").ended(1, {"above 0"}));
    }
    EXPECT_TRUE(play("").ended(1, {"run.jsonl:1:", "empty"}));
    EXPECT_TRUE(play(R"({"tenon_replay": 2})").ended(1, {"run.jsonl:1:", "format 2"}));
    EXPECT_TRUE(play(R"({"tenon_replay": 1, "sead": 2})").ended(1, {"Did you mean \"seed\"?"}));
    EXPECT_TRUE(play(header + R"({"tick": 5, "type": "focus_lost"}
                                 {"tick": 4, "type": "end"})")
                    .ended(1, {"run.jsonl:3:", "in order"}));
}

} // namespace
} // namespace tenon::test
