#include "support/stage.hpp"

#include <tenon/storage.hpp>

#include <gmock/gmock.h>

#include <csignal>
#include <random>
#include <thread>

namespace tenon::test {
namespace {

using testing::HasSubstr;

template <uint32_t Version> struct Progress {
    static constexpr uint32_t version = Version;

    int level = 1;
    std::map<std::string, float> times;
    uint32_t upgraded_from = 0;

    void upgrade(uint32_t from) { upgraded_from = from; }
    void fields(Fields& keep) {
        keep("level", level);
        keep("times", times);
    }
};

class Storing : public testing::Test {
protected:
    Storing() {
        setenv("XDG_DATA_HOME", (home / "data").c_str(), 1);
        setenv("XDG_CONFIG_HOME", (home / "config").c_str(), 1);
        home.write("tenon.toml",
                   "game.module = 'saver'\nbackends.renderer = 'null'\nstorage.name = 'test'");
    }

    // NOLINTNEXTLINE(modernize-use-nodiscard): some runs only leave a save behind.
    Outcome run_saver(const Words& options) const { return run_headless(home.path(), options); }

    Scratch home;
    fs::path folder = home / "data/tenon/test";
    Script game;
    Stage stage{game, {"storage.name=test", "actions.jump='Space'"}};
    Storage storage{stage.now().host};
    Progress<1> progress{7, {{"cave", 1.5F}}};
    Progress<1> loaded;
};

TEST_F(Storing, ASlotIsSavedLoadedListedAndErased) {
    const StorageResult empty = storage.load("one", loaded);
    EXPECT_EQ(std::pair(empty.done, empty.error), std::pair(false, std::string()));
    ASSERT_TRUE(storage.save("one", progress));
    ASSERT_TRUE(storage.load("one", loaded));
    EXPECT_EQ(std::pair(loaded.level, loaded.times), std::pair(progress.level, progress.times));
    EXPECT_TRUE(fs::exists(folder / "one.save"));
    EXPECT_EQ(storage.names(), Words{"one"});
    EXPECT_TRUE(storage.erase("one"));
    EXPECT_FALSE(storage.load("one", loaded));
}

TEST_F(Storing, TheFirstFormatStillOpens) {
    fs::create_directories(folder);
    fs::copy(HERE "/format1.save", folder / "old.save");
    ASSERT_TRUE(storage.load("old", loaded));
    EXPECT_EQ(std::pair(loaded.level, loaded.times), std::pair(progress.level, progress.times));
}

TEST_F(Storing, AnyNameStaysOneFileInItsFolder) {
    const Words names{"%41", "../../out", ".hidden", "a\nb", "игра 1"};
    for (const std::string& name : names) {
        EXPECT_TRUE(storage.save(name, progress));
    }
    EXPECT_EQ(storage.names(), names);
    EXPECT_EQ(std::ranges::distance(fs::directory_iterator(folder)), 5);
    EXPECT_THAT(storage.save(std::string(65, 'x'), progress).error, HasSubstr("1 to 64 bytes"));
}

TEST_F(Storing, AnOlderVersionIsUpgradedAndALaterOneIsKept) {
    storage.save("one", progress);
    Progress<2> newer;
    ASSERT_TRUE(storage.load("one", newer));
    EXPECT_EQ(newer.upgraded_from, 1U);

    storage.save("one", newer);
    const std::string later = read_file(folder / "one.save");
    EXPECT_THAT(storage.load("one", loaded).error, HasSubstr("a later version"));
    storage.save("one", loaded);
    EXPECT_EQ(read_file(folder / "one.save.kept1"), later);
}

TEST_F(Storing, DamageAnywhereIsReportedAndTheFileIsKept) {
    storage.save("one", progress);
    const std::string whole = read_file(folder / "one.save");
    testing::internal::CaptureStderr();
    for (size_t at = 0; at < whole.size(); ++at) {
        std::string flipped = whole;
        flipped[at] ^= 4;
        for (const std::string& damaged : {flipped, whole.substr(0, at)}) {
            home.write(folder / "one.save", damaged);
            EXPECT_THAT(storage.load("one", loaded).error, HasSubstr("damaged"));
        }
    }
    EXPECT_THAT(testing::internal::GetCapturedStderr(), HasSubstr((folder / "one.save").string()));
    EXPECT_EQ(loaded.level, 1);

    for (const std::string kept : {"1", "2"}) {
        home.write(folder / "one.save", "damaged " + kept);
        EXPECT_TRUE(storage.save("one", progress));
        EXPECT_EQ(read_file(folder / ("one.save.kept" + kept)), "damaged " + kept);
    }
}

TEST_F(Storing, BindingsComeBackAndThoseNeverChangedFollowTheFile) {
    stage.now().input.bind("left", {"KeyL"});
    ASSERT_TRUE(storage.save_bindings());
    stage.now().input.reset_bindings();
    stage.now().input.bind("jump", {"KeyJ", "pad:west"});
    ASSERT_TRUE(storage.save_bindings());
    EXPECT_TRUE(fs::exists(home / "config/tenon/test/bindings.save"));

    const Stage next(game, {"storage.name=test", "actions.left='F1'"});
    ASSERT_TRUE(Storage(next.now().host).load_bindings());
    EXPECT_EQ(next.now().input.bindings("jump"), (Words{"KeyJ", "pad:west"}));
    EXPECT_EQ(next.now().input.bindings("left"), Words{"F1"});
}

TEST_F(Storing, AProcessKilledAtAnyMomentLeavesAWholeSave) {
    std::mt19937 dice(7);
    for (int life = 0; life < 25; ++life) {
        Process saver(tenon_program + Words{"run", home.path(), "--window", "headless", "--fast",
                                            "--set", "game.settings.length=200000"});
        ASSERT_TRUE(saver.says("\n"));
        std::this_thread::sleep_for(std::chrono::microseconds(dice() % 20000));
        saver.signal(SIGKILL);
        EXPECT_TRUE(saver.wait().out.starts_with(life == 0 ? "0 slots, whole" : "1 slots, whole"))
            << saver.out();
    }
    EXPECT_LE(std::ranges::distance(fs::directory_iterator(folder)), 2);
}

TEST_F(Storing, AFullDiskIsAnErrorThatKeepsTheOldSave) {
    run_saver({"--ticks", "1"});
    fs::create_symlink("/dev/full", folder / ".unfinished");
    const Outcome full = run_saver({"--ticks", "2", "--record", home / "run.jsonl"});
    EXPECT_EQ(full.out,
              "1 slots, whole 1Cannot save \"count\": No space left on device. Make room on the "
              "disk, and try again.\n1 slots, whole 1\n");
    EXPECT_EQ(run_saver({"--replay", home / "run.jsonl"}).out, full.out);
}

TEST_F(Storing, ARecordingCarriesTheSavesThatItReadAndItsReplayTouchesNone) {
    const Words large{"--set", "game.settings.length=700000"};
    run_saver(large + Words{"--ticks", "3"});
    const Outcome live = run_saver(large + Words{"--ticks", "3", "--record", home / "run.jsonl"});
    EXPECT_EQ(live.out, "1 slots, whole 3\n1 slots, whole 4\n1 slots, whole 5\n");

    const std::string on_disk = read_file(folder / "count.save");
    EXPECT_EQ(run_saver({"--replay", home / "run.jsonl", "--record", home / "again.jsonl"}).out,
              live.out);
    EXPECT_TRUE(read_file(home / "again.jsonl") == read_file(home / "run.jsonl"));
    home.write("bare.jsonl", "{\"tenon_replay\": 1}\n{\"tick\": 2, \"type\": \"end\"}");
    EXPECT_EQ(run_saver({"--replay", home / "bare.jsonl"}).out,
              "0 slots, whole 0\n1 slots, whole 1\n");
    EXPECT_TRUE(read_file(folder / "count.save") == on_disk);
}

} // namespace
} // namespace tenon::test
