// The audio service under the real host, heard through OpenAL Soft's wave output.

#include "support/sanitizers.hpp"
#include "support/stage.hpp"
#include "waves.hpp"

#include <tenon/audio.hpp>
#include <tenon/service.h>

#include <cstring>

namespace tenon::test {
namespace {

const Scratch openal_files;
const fs::path recording = openal_files / "mix.wav";

/// OpenAL Soft reads its settings once in a process, so they are set before any test.
struct WaveOutput : testing::Environment {
    void SetUp() override {
        openal_files.write("alsoft.conf",
                           "channels = stereo\nsample-type = float32\nfrequency = 48000\n"
                           "[wave]\nfile = " +
                               recording.string() + "\n");
        setenv("ALSOFT_CONF", (openal_files / "alsoft.conf").c_str(), 1);
        setenv("ALSOFT_DRIVERS", "wave", 1);
    }
};

[[maybe_unused]] const auto* const wave_output = testing::AddGlobalTestEnvironment(new WaveOutput);

class Speakers : public testing::Test {
protected:
    Audio start(const Words& settings = {}) {
        stage.emplace(script, Words{"backends.audio=openal"} + settings, game.path());
        return Audio(stage->now().host);
    }

    [[nodiscard]] fs::path asset(const std::string& name) const { return game / "assets" / name; }

    /// All that has been mixed, from the first sound on.
    static Wave heard() {
        const std::string bytes = read_file(recording);
        const size_t start = std::min(bytes.find("data"), bytes.size()) + 8;
        Wave mix((std::max(bytes.size(), start) - start) / sizeof(float));
        bytes.copy(reinterpret_cast<char*>(mix.data()), mix.size() * sizeof(float),
                   std::min(start, bytes.size()));
        const Wave left = split(mix).left;
        return {std::ranges::find_if(left, [](float sample) { return sample != 0; }), left.end()};
    }

    static void wait_for_seconds_of_sound(double seconds) {
        ASSERT_TRUE(eventually([&] {
            return fs::file_size(recording) > seconds * mix_rate * 8 &&
                   double(heard().size()) > seconds * mix_rate;
        }));
    }

    /// Waits until the latest tenth of a second is this tone.
    static bool comes_to_play(double hertz, double amplitude) {
        return eventually([&] {
            const Wave all = heard();
            const Wave latest(all.end() - std::min<ptrdiff_t>(std::ssize(all), mix_rate / 10),
                              all.end());
            return std::abs(hertz_of(latest) - hertz) < 1 &&
                   std::abs(amplitude_of(latest) - amplitude) < 0.01;
        });
    }

    void file_changed(const fs::path& file) {
        const auto service = stage->now().host.require<tenon_service>("audio", TENON_SERVICE_ID);
        check(service.table->file_changed(service.instance, file.c_str()));
    }

    Scratch game;
    Script script;
    std::optional<Stage> stage;
};

TEST_F(Speakers, MusicPlaysOnWhileNoTickComes) {
    Tone{.hertz = {997, 997}}.write(asset("music.flac"));
    start().play_music("music.flac");
    wait_for_seconds_of_sound(2); // More than the stream's buffers hold.

    const Wave all = heard();
    EXPECT_LT(worst_break({all.begin() + 100, all.end()}, 997), 0.0002);
    EXPECT_NEAR(amplitude_of(all), 0.5, 0.005);
}

TEST_F(Speakers, UnderWatchMusicPlaysOnThroughAReloadAndAnEditIsHeard) {
    // A restart would be a break unless it fell on a whole cycle, as it does once a second.
    Tone{.hertz = {997, 997}}.write(asset("music.wav"));
    Tone{.amplitude = 0}.write(asset("a sound with a long name.wav"));
    const std::string module = read_file(fixtures_folder / "c_jukebox.so");
    game.write("game.so", module);
    game.write("tenon.toml", "game.module = './game.so'\nloop.threaded = true\nbackends = {audio = "
                             "'openal', renderer = 'null'}");
    fs::remove(recording);
    Process player(tenon_program +
                   Words{"run", game.path(), "--window", "headless", "--watch", "--trace", "-"});
    ASSERT_TRUE(comes_to_play(997, 0.5));
    for (int reloads = 1; reloads <= 2; ++reloads) {
        game.write("game.so", module + std::string(reloads, '\0'));
        ASSERT_TRUE(player.says("game_reloaded", reloads));
    }
    wait_for_seconds_of_sound(double(heard().size()) / mix_rate + 0.2);
    const Wave all = heard();
    EXPECT_LT(worst_break({all.begin() + 100, all.end()}, 997), 0.0002);

    Tone{.hertz = {500, 500}}.write(game / "draft.tmp");
    fs::rename(game / "draft.tmp", asset("music.wav"));
    EXPECT_TRUE(comes_to_play(500, 0.5));
    EXPECT_TRUE(player.stop().succeeded());
}

TEST_F(Speakers, EachCallAndTheVolumeSettingReachTheMix) {
    Tone{.hertz = {400, 400}, .seconds = 0.1}.write(asset("a.wav"));
    const Audio audio = start({"audio.volume=0.5"});
    const Voice voice = audio.play("a.wav", {.volume = 7, .pitch = 2, .loop = true});
    EXPECT_TRUE(comes_to_play(800, 0.25));
    audio.adjust(voice, {.volume = 0.5F});
    EXPECT_TRUE(comes_to_play(400, 0.125));
    audio.set_paused(AudioGroup::Effects, true);
    EXPECT_TRUE(comes_to_play(0, 0));
    audio.set_paused(AudioGroup::Effects, false);
    audio.set_volume(AudioGroup::Effects, 0.5F);
    EXPECT_TRUE(comes_to_play(400, 0.0625));
    audio.stop(voice, 0.05F);

    audio.play_music("a.wav");
    EXPECT_TRUE(comes_to_play(400, 0.25));
    audio.play_music("a.wav", {.pitch = 1.5F});
    EXPECT_TRUE(comes_to_play(600, 0.25));
    audio.stop(AudioGroup::Music);
    EXPECT_TRUE(comes_to_play(0, 0));
    audio.play_music("a.wav");
    EXPECT_TRUE(comes_to_play(400, 0.25));
}

TEST_F(Speakers, AnEditedFileIsHeardAndABrokenEditKeepsTheOldSound) {
    Tone{.hertz = {400, 400}}.write(asset("sounds/a.wav"));
    const Audio audio = start();
    const Voice voice = audio.play("sounds/../sounds/a.wav", {.loop = true});
    EXPECT_TRUE(comes_to_play(400, 0.5));
    Tone{.hertz = {700, 700}, .rate = 44'100}.write(asset("sounds/a.wav"));
    file_changed(game / "tenon.toml");
    file_changed(asset("sounds/a.wav"));
    EXPECT_TRUE(comes_to_play(700, 0.5));

    game.write("assets/sounds/a.wav", "half written");
    EXPECT_TRUE(fails([&] { file_changed(asset("sounds/a.wav")); }, {"a.wav", "not a WAV"}));
    audio.adjust(voice, {.pitch = 2});
    EXPECT_TRUE(comes_to_play(1400, 0.5));
    audio.stop(voice);

    Tone{.hertz = {300, 300}}.write(asset("music.ogg"));
    audio.play_music("music.ogg", {.volume = 0.5F});
    EXPECT_TRUE(comes_to_play(300, 0.25));
    Tone{.hertz = {500, 500}}.write(asset("music.ogg"));
    file_changed(asset("music.ogg"));
    EXPECT_TRUE(comes_to_play(500, 0.25));
}

TEST_F(Speakers, ABadFileIsNamedWithItsCauseAndMend) {
    Tone{}.write(asset("Sounds/Shot.wav"));
    game.write("assets/text.mp3", std::string(4000, 'x'));
    game.write("assets/nothing.wav", "");
    Tone{.seconds = 0}.write(asset("empty.wav"));
    Tone{.hertz = {1, 2, 3, 4, 5, 6}, .seconds = 0.01}.write(asset("surround.wav"));
    Tone{.rate = 100}.write(asset("slow.wav"));
    for (const char* name : {"cut.wav", "cut.ogg", "cut.flac"}) {
        Tone{.seconds = 10}.write(asset(name));
        fs::resize_file(asset(name), fs::file_size(asset(name)) * 3 / 4 + 1);
    }
    Tone{.hertz = {1, 2}, .seconds = 175}.write(asset("long.wav"));

    const Audio audio = start();
    const std::vector<std::pair<std::string, std::string>> faults{
        {"sounds/shot.wav", "but there is " + asset("Sounds/Shot.wav").string()},
        {"missing.wav", "there is no such file. Put it there"},
        {"Sounds", "it is not a file"},
        {"text.mp3", "it is not a WAV, Ogg, FLAC or MP3 file. Export it"},
        {"nothing.wav", "it is not a WAV"},
        {"empty.wav", "it holds no sound"},
        {"surround.wav", "it has 6 channels. Export it in mono or stereo"},
        {"slow.wav", "its rate is 100 Hz"},
        {"cut.wav", "it is damaged (cut short)"},
        {"cut.ogg", "it is damaged (cut short)"},
    };
    for (const auto& fault : faults) {
        const std::string file = asset(fault.first);
        EXPECT_TRUE(fails([&] { audio.play(fault.first); },
                          {"cannot load the sound " + file, fault.second}));
        EXPECT_TRUE(fails([&] { audio.play_music(fault.first); },
                          {"cannot load the music " + file, fault.second}));
    }
    EXPECT_TRUE(fails([&] { audio.load("cut.flac"); }, {"cut.flac", "it is damaged"}));
    EXPECT_TRUE(fails([&] { audio.load("long.wav"); },
                      {"32 MiB, which is 174 seconds", "play it as music"}));
    audio.play_music("long.wav");
    EXPECT_EQ(audio.play("Sounds/Shot.wav"), Voice{1});

    EXPECT_TRUE(fails([&] { audio.play("Sounds/Shot.wav", {.pitch = 0}); }, {"pitch is 0"}));
    EXPECT_TRUE(fails([&] { audio.adjust({}, {.pan = NAN}); }, {"pan is not a number"}));
    EXPECT_TRUE(fails([&] { audio.stop(Voice{1}, NAN); }, {"fade is not a number"}));
    EXPECT_TRUE(fails([&] { audio.set_volume(AudioGroup{2}, 1); }, {"no audio group 2"}));
}

TEST_F(Speakers, SoundsTogetherHaveALimit) {
    Tone{.hertz = {1, 2}, .seconds = 174}.write(asset("long.wav"));
    const Audio audio = start();
    std::string name = "long.wav";
    for (int copies = 0; copies < 16; ++copies, name.insert(0, "./")) {
        audio.load(name);
    }
    EXPECT_TRUE(fails([&] { audio.load(name); }, {"all sounds together may take 512 MiB"}));
}

class Jukebox : public testing::Test {
protected:
    Jukebox() {
        game.write("tenon.toml",
                   "game.module = 'c_jukebox'\nbackends = {audio = 'openal', renderer = 'null'}");
        Tone{.seconds = 0.1}.write(game / "assets/music.wav");
        Tone{.seconds = 0.1}.write(game / "assets/a sound with a long name.wav");
        game.write("alsa.conf", "");
    }

    Scratch game;

    /// ALSA with no cards, which complains as it does on a server.
    Words no_device{"ALSOFT_DRIVERS=alsa", "ALSA_CONFIG_PATH=" + (game / "alsa.conf").string()};
};

TEST_F(Jukebox, WithNoDeviceTheGameIsTheSameAndTenonSaysSoOnce) {
    const Outcome heard = run_headless(game.path(), {"--ticks", "500"});
    EXPECT_TRUE(heard.succeeded());
    EXPECT_EQ(heard.out + heard.err, "c_jukebox: voice 500\n");

    const Outcome silent = run_headless(game.path(), {"--ticks", "500"}, no_device);
    EXPECT_TRUE(silent.succeeded());
    EXPECT_EQ(
        silent.out + silent.err,
        "warning: audio_openal: there is no sound device, so the game is silent. To see why, set "
        "ALSOFT_LOGLEVEL=2.\nc_jukebox: voice 500\n");
    EXPECT_TRUE(run_headless(game.path(), {"--ticks", "1"}, no_device + Words{"ALSOFT_LOGLEVEL=2"})
                    .ended(0, {"ALSA"}));

    game.write("assets/a sound with a long name.wav", "RIFF");
    EXPECT_TRUE(
        run_headless(game.path(), {"--ticks", "1"}, no_device).ended(1, {"cannot load the sound"}));
}

TEST_F(Jukebox, ADeviceThatGoesIsReportedAndTheGameGoesOn) {
    // The wave output takes a failed write for an unplugged device.
    game.write("alsoft.conf", "[wave]\nfile = " + (game / "mix.wav").string() + "\n");
    Process player(Words{"sh", "-c", R"(trap "" XFSZ; ulimit -f 16; exec "$@")", "sh"} +
                       tenon_program + Words{"run", game.path(), "--window", "headless"},
                   {"ALSOFT_DRIVERS=wave", "ALSOFT_CONF=" + (game / "alsoft.conf").string()});
    EXPECT_TRUE(player.says("the sound device has gone"));
    EXPECT_TRUE(player.stop().ended(0, {"voice "}));
}

TEST_F(Jukebox, PlayingALoadedSoundAllocatesNothing) {
    SKIP_IF_SANITIZED("it replaces malloc, as AddressSanitizer does");
    const auto allocations = [&](const char* ticks) {
        return std::stoi(
            run_headless(game.path(), {"--ticks", ticks}, {"LD_PRELOAD=allocations.so"}).out);
    };
    EXPECT_EQ(allocations("5000"), allocations("100"));
}

TEST_F(Jukebox, AGameThatNeverAsksLoadsNoAudio) {
    const Words options{
        "--ticks", "1", "--set", "backends.audio=openal", "--set", "backends.renderer=null"};
    const auto loads_it = [&](const fs::path& folder) {
        const Outcome outcome = run_headless(folder, options, {"LD_DEBUG=files"});
        EXPECT_TRUE(outcome.succeeded());
        return outcome.err.find("libopenal") != std::string::npos;
    };
    EXPECT_TRUE(loads_it(game.path()));
    EXPECT_FALSE(loads_it(sample("hello")));
}

} // namespace
} // namespace tenon::test
