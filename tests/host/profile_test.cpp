// --profile.

#include "core/loop/profile.hpp"
#include "support/process.hpp"

#include <tenon/profile.hpp>

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include <map>

namespace tenon::test {
namespace {

using Zones = std::map<std::string, std::vector<nlohmann::json>>;

Zones zones_in(const std::string& trace) {
    Zones zones;
    for (const nlohmann::json& event : nlohmann::json::parse(trace)) {
        if (event["ph"] == "X") {
            zones[event["name"]].push_back(event);
        }
    }
    return zones;
}

bool lies_within(const nlohmann::json& inner, const nlohmann::json& outer) {
    const auto end = [](const nlohmann::json& zone) {
        return zone["ts"].get<double>() + zone["dur"].get<double>();
    };
    return inner["tid"] == outer["tid"] && inner["ts"] >= outer["ts"] && end(inner) <= end(outer);
}

Zones profile_of(const Words& options) {
    const Scratch folder;
    const fs::path file = folder / "profile.json";
    const Words common{"--ticks", "3", "--profile", file, "--set", "game.module=game_zoned"};
    EXPECT_TRUE(run_headless(sample("hello"), common + options).succeeded());
    return zones_in(read_file(file));
}

TEST(Profile, HoldsTheLoopsPhasesWithTheGamesZonesInside) {
    Zones zones = profile_of({});
    for (const char* name :
         {"frame", "input", "tick", "update", "draw", "render", "present", "think", "paint"}) {
        ASSERT_EQ(zones[name].size(), 3U) << name;
    }
    EXPECT_TRUE(lies_within(zones["think"][1], zones["update"][1]));
    EXPECT_TRUE(lies_within(zones["update"][1], zones["tick"][1]));
    EXPECT_TRUE(lies_within(zones["tick"][1], zones["frame"][1]));
    EXPECT_TRUE(lies_within(zones["paint"][1], zones["draw"][1]));
}

TEST(Profile, TheGameThreadHasATrackOfItsOwn) {
    Zones zones = profile_of({"--set", "loop.threaded=true"});
    EXPECT_EQ(zones["render"].at(0)["tid"], 1);
    EXPECT_EQ(zones["think"].at(0)["tid"], 2);
}

TEST(Profile, AnyNameStaysTextAndARunThatIsCutShortLacksOnlyItsBracket) {
    const Scratch folder;
    host::Profile profile(folder / "profile.json");
    for (const char* name : {"a \"b\"\\\n", "bad \xFF"}) {
        const Zone zone(profile.profiler(), name);
    }
    profile.flush();
    EXPECT_THAT(zones_in(read_file(folder / "profile.json") + "]"),
                testing::ElementsAre(testing::Key("a \"b\"\\\n"), testing::Key("bad \uFFFD")));
}

TEST(Profile, AFileThatCannotBeWrittenIsNamed) {
    EXPECT_TRUE(run_headless(sample("hello"), {"--ticks", "1", "--profile", "/dev/full"})
                    .ended(1, {"cannot write /dev/full"}));
}

} // namespace
} // namespace tenon::test
