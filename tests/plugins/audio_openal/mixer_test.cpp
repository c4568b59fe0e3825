// What the mixer plays, read through OpenAL Soft's loopback device at the test's own pace.

#include "audio_openal/mixer.hpp"
#include "support/process.hpp"
#include "support/sanitizers.hpp"
#include "waves.hpp"

#include <tenon/audio.hpp>

#include <rapidcheck.h>

namespace tenon::test {
namespace {

using namespace openal;

/// A mono sound in the middle is this loud in each speaker.
constexpr double centred = 0.596;

class Mix : public testing::Test {
protected:
    Mix() {
        device = function<LPALCLOOPBACKOPENDEVICESOFT>("alcLoopbackOpenDeviceSOFT")(nullptr);
        mixer.emplace(Device::adopt(device, {ALC_FREQUENCY, mix_rate, ALC_FORMAT_CHANNELS_SOFT,
                                             ALC_STEREO_SOFT, ALC_FORMAT_TYPE_SOFT, ALC_FLOAT_SOFT})
                          .value(),
                      1);
    }

    template <class Function> static Function function(const char* name) {
        return reinterpret_cast<Function>(alcGetProcAddress(nullptr, name));
    }

    [[nodiscard]] fs::path file(const Tone& tone, const std::string& name = "tone.wav") const {
        tone.write(scratch / name);
        return scratch / name;
    }

    void store(size_t sound, const fs::path& path) {
        Decoder decoder(path);
        mixer->store(sound, decoder.format(), decoder.read_all(32));
    }

    void play(tenon_voice voice, const SoundPlayback& how = {}, size_t sound = 0) {
        mixer->play(voice, sound, how.abi());
    }
    void stream(const fs::path& path, const MusicPlayback& how = {}) {
        mixer->play_music(path, Decoder(path), how.abi());
    }

    /// Mixes in steps of 10 ms, feeding the mixer between them unless it is to `starve`.
    Stereo listen(double seconds, bool starve = false) {
        constexpr size_t step = mix_rate / 100;
        Wave mix(2 * step * std::lround(seconds * 100));
        for (size_t at = 0; at < mix.size(); at += 2 * step) {
            if (!starve) {
                mixer->advance(0.01F);
            }
            render(device, &mix[at], step);
        }
        return split(mix);
    }

    /// A tenth of a second, once a change has settled.
    Stereo settled() {
        listen(0.02);
        return listen(0.1);
    }

    void stop_all() {
        mixer->stop_group(TENON_AUDIO_EFFECTS, 0);
        mixer->stop_group(TENON_AUDIO_MUSIC, 0);
        listen(0.02);
    }

    Scratch scratch;
    LPALCRENDERSAMPLESSOFT render = function<LPALCRENDERSAMPLESSOFT>("alcRenderSamplesSOFT");
    ALCdevice* device = nullptr;
    std::optional<Mixer> mixer;
};

TEST_F(Mix, EachFormatAndRateSoundsAsItWasWritten) {
    const std::vector<std::pair<std::string, int>> formats{
        {"a.wav", 0},
        {"a.ogg", 0},
        {"a.flac", 0},
        {"a.mp3", 0},
        {"float.wav", SF_FORMAT_WAV | SF_FORMAT_FLOAT},
        {"8.wav", SF_FORMAT_WAV | SF_FORMAT_PCM_U8},
        {"24.flac", SF_FORMAT_FLAC | SF_FORMAT_PCM_24}};
    for (const auto& [name, format] : formats) {
        for (const int rate : {22'050, 48'000}) {
            const fs::path path =
                file({.hertz = {440, 1000}, .seconds = 0.3, .rate = rate, .format = format}, name);
            for (const bool as_music : {false, true}) {
                SCOPED_TRACE(name + " at " + std::to_string(rate) + (as_music ? " as music" : ""));
                store(0, path);
                as_music ? stream(path) : play(1);
                const auto [left, right] = settled();
                EXPECT_NEAR(hertz_of(left), 440, 1);
                EXPECT_NEAR(hertz_of(right), 1000, 1);
                EXPECT_NEAR(amplitude_of(left), 0.5, 0.02);
                EXPECT_NEAR(amplitude_of(right), 0.5, 0.02);
                stop_all();
            }
        }
    }
}

TEST_F(Mix, SamplesPastFullScaleAreClippedAndDoNotWrap) {
    store(0, file({.amplitude = 1.5, .format = SF_FORMAT_WAV | SF_FORMAT_FLOAT}));
    play(1);
    EXPECT_NEAR(hertz_of(settled().left), 440, 1);
}

TEST_F(Mix, PitchAndVolumeScaleAnySoundOrMusic) {
    const fs::path path = file({.hertz = {400, 400}});
    store(0, path);
    play(1, {.loop = true});
    bool as_music = false;
    const auto property = [&] {
        const float pitch = float(*rc::gen::inRange(2, 65)) / 8;
        const float volume = float(*rc::gen::inRange(1, 101)) / 100;
        const float of_group = float(*rc::gen::inRange(1, 101)) / 100;
        const tenon_playback how = SoundPlayback{.volume = volume, .pitch = pitch}.abi();
        as_music ? mixer->adjust_music(how) : mixer->adjust(1, how);
        mixer->set_volume(as_music ? TENON_AUDIO_MUSIC : TENON_AUDIO_EFFECTS, of_group);
        mixer->set_volume(as_music ? TENON_AUDIO_EFFECTS : TENON_AUDIO_MUSIC, 0);
        const Wave heard = settled().left;
        RC_ASSERT(std::abs(hertz_of(heard) / (400 * pitch) - 1) < 0.002);
        RC_ASSERT(std::abs(amplitude_of(heard) - 0.5 * volume * of_group) < 0.01 * volume + 1e-4);
    };
    EXPECT_TRUE(rc::check(property));
    stream(path);
    as_music = true;
    EXPECT_TRUE(rc::check(property));
}

TEST_F(Mix, PanMovesASoundSteadilyFromOneSpeakerToTheOther) {
    store(0, file({}));
    double left_before = 1;
    for (int step = -4; step <= 4; ++step) {
        play(1, {.pan = float(step) / 4});
        const Stereo heard = settled();
        stop_all();
        play(1, {.pan = float(-step) / 4});
        EXPECT_NEAR(amplitude_of(settled().right), amplitude_of(heard.left), 0.001);
        stop_all();

        EXPECT_LT(amplitude_of(heard.left), left_before);
        left_before = amplitude_of(heard.left);
        if (step % 4 == 0) {
            EXPECT_NEAR(left_before, step < 0 ? 0.5 : step == 0 ? 0.5 * centred : 0, 0.005);
        }
    }
}

TEST_F(Mix, PanMovesBothChannelsOfAStereoSound) {
    store(0, file({.hertz = {440, 0}}));
    play(1);
    EXPECT_LT(amplitude_of(settled().right), 0.001);
    mixer->adjust(1, SoundPlayback{.pan = 1}.abi());
    const auto [left, right] = settled();
    EXPECT_LT(amplitude_of(left), 0.001);
    EXPECT_NEAR(amplitude_of(right), 0.5, 0.005);
}

TEST_F(Mix, LoopsHaveNoGap) {
    // At 1000 Hz one sample too many or too few is a break of 0.065.
    for (const char* name : {"a.wav", "a.flac", "a.ogg", "a.mp3"}) {
        for (const double seconds : {0.03, 0.333}) {
            const fs::path path = file({.hertz = {1000, 1000}, .seconds = seconds}, name);
            const bool lossless = path.extension() == ".wav" || path.extension() == ".flac";
            for (const bool as_music : {false, true}) {
                SCOPED_TRACE(name + std::to_string(seconds) + (as_music ? " as music" : ""));
                store(0, path);
                as_music ? stream(path) : play(1, {.loop = true});
                listen(0.02);
                const Wave heard = listen(2).left;
                EXPECT_LT(worst_break(heard, 1000), lossless ? 0.0002 : 0.05);
                EXPECT_NEAR(hertz_of(heard), 1000, 0.01);
                EXPECT_NEAR(amplitude_of(heard), 0.5, 0.02);
                stop_all();
            }
        }
    }
}

TEST_F(Mix, WhatDoesNotLoopPlaysWholeAndOnce) {
    const fs::path path = file({.hertz = {400, 400}, .seconds = 2});
    store(0, path);
    for (const bool as_music : {false, true}) {
        as_music ? stream(path, {.loop = false}) : play(1);
        EXPECT_NEAR(amplitude_of(listen(2).left), 0.5, 0.001);
        EXPECT_EQ(amplitude_of(settled().left), 0);
        EXPECT_FALSE(mixer->advance(0));
    }
}

TEST_F(Mix, FadesAreEvenAndStoppingDoesNotClick) {
    store(0, file({.hertz = {1000, 1000}}));
    play(1, {.fade = 1, .loop = true});
    listen(0.45);
    EXPECT_NEAR(amplitude_of(listen(0.1).left), 0.25, 0.01);
    listen(0.5);
    mixer->stop(1, 2);
    listen(1.45);
    EXPECT_NEAR(amplitude_of(listen(0.1).left), 0.125, 0.01);
    listen(0.6);
    EXPECT_FALSE(mixer->advance(0));

    store(0, file({.hertz = {1025, 1025}})); // At its crest after 10 ms.
    play(2);
    Wave heard = listen(0.01).left;
    mixer->stop(2, 0);
    std::ranges::copy(listen(0.2).left, std::back_inserter(heard));
    EXPECT_LT(worst_break({heard.begin() + 100, heard.end()}, 1025), 0.01);
    EXPECT_EQ(heard.back(), 0);
}

TEST_F(Mix, NewMusicFadesInAsTheOldFadesOut) {
    stream(file({.hertz = {400, 0}}, "a.wav"));
    listen(0.1);
    stream(file({.hertz = {0, 600}}, "b.wav"), {.fade = 1});
    listen(0.2);
    const Stereo early = listen(0.1);
    EXPECT_NEAR(amplitude_of(early.left), 0.375, 0.01);
    EXPECT_NEAR(amplitude_of(early.right), 0.125, 0.01);
    listen(1);
    const Stereo late = listen(0.1);
    EXPECT_LT(amplitude_of(late.left), 0.001);
    EXPECT_NEAR(amplitude_of(late.right), 0.5, 0.005);
}

TEST_F(Mix, APauseHoldsOneGroupWhereItIsAndLaterSoundsPlay) {
    store(0, file({.hertz = {400, 0}, .seconds = 0.5}, "a.wav"));
    play(1);
    stream(file({.hertz = {0, 600}}, "b.wav"));
    listen(0.2);
    mixer->set_paused(TENON_AUDIO_EFFECTS, true);
    const Stereo paused = listen(1);
    EXPECT_LT(amplitude_of(paused.left), 0.001);
    EXPECT_NEAR(amplitude_of(paused.right), 0.5, 0.005);

    mixer->set_paused(TENON_AUDIO_MUSIC, true);
    play(2);
    const Stereo later = listen(0.5);
    EXPECT_NEAR(amplitude_of(later.left), 0.5, 0.005);
    EXPECT_LT(amplitude_of(later.right), 0.001);

    listen(0.02);
    mixer->set_paused(TENON_AUDIO_EFFECTS, false);
    mixer->set_paused(TENON_AUDIO_MUSIC, false);
    EXPECT_NEAR(amplitude_of(listen(0.3).left), 0.5, 0.005);
    const Stereo after = settled();
    EXPECT_LT(amplitude_of(after.left), 0.001);
    EXPECT_NEAR(amplitude_of(after.right), 0.5, 0.005);
}

TEST_F(Mix, AFloodOfSoundsSparesLoopsAndAnEndedVoiceReachesNoOther) {
    store(0, file({.hertz = {400, 0}}));
    store(1, file({.hertz = {0, 600}, .amplitude = 0.005}));
    play(1, {.loop = true});
    for (tenon_voice voice = 2; voice < 1000; ++voice) {
        play(voice, {}, 1);
    }
    mixer->stop(2, 0);
    mixer->stop(0, 0);
    const auto [left, right] = settled();
    EXPECT_NEAR(amplitude_of(left), 0.5, 0.005);
    EXPECT_NEAR(amplitude_of(right), 0.005 * (Mixer::most_voices - 1), 0.002);
}

TEST_F(Mix, MusicLastsASecondUnfedAndGoesOnAfterRunningDry) {
    stream(file({.hertz = {1000, 1000}}));
    listen(0.1);
    EXPECT_LT(worst_break(listen(1.2, true).left, 1000), 0.0002);
    listen(0.5, true);
    EXPECT_EQ(amplitude_of(listen(0.1, true).left), 0);
    EXPECT_NEAR(amplitude_of(settled().left), 0.5, 0.005);
}

TEST_F(Mix, MusicThatIsDamagedFurtherOnEndsThereAndIsReportedOnce) {
    const fs::path path = file({.seconds = 6}, "a.flac");
    fs::resize_file(path, fs::file_size(path) / 2);
    stream(path);
    EXPECT_THROW(listen(4), Error);
    listen(2);
    EXPECT_FALSE(mixer->advance(0));
}

TEST_F(Mix, ATenMinuteTrackStreamsInUnderFiveMegabytes) {
    SKIP_IF_SANITIZED("it measures memory, which AddressSanitizer holds back once it is freed");
    const fs::path path = file({.hertz = {100, 150}, .seconds = 600, .rate = 44'100}, "long.flac");
    const auto resident = [] {
        const std::string status = read_file("/proc/self/status");
        return 1024 * std::stol(status.substr(status.find("VmRSS:") + 6));
    };
    listen(1);
    const long before = resident();
    long most = before;
    stream(path, {.pitch = 8, .loop = false});
    for (int second = 0; second < 600 / 8; ++second) {
        ASSERT_NEAR(amplitude_of(listen(1).left), 0.5, 0.01) << second;
        most = std::max(most, resident());
    }
    listen(0.1);
    EXPECT_FALSE(mixer->advance(0));
    EXPECT_LT(most - before, 5'000'000);
    std::cout << "It took " << (most - before) / 1000 << " kB more.\n";
}

} // namespace
} // namespace tenon::test
