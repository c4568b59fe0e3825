// Sound and music: `tenon::Audio(tick.host).play("shot.wav");`. <tenon/audio.h> has the rules.
#pragma once

#include <tenon/audio.h>
#include <tenon/host.hpp>

#include <string_view>

namespace tenon {

/// One playing of a sound. It can be a field. `Voice{}` is none.
enum class Voice : tenon_voice {};

enum class AudioGroup : tenon_audio_group {
    Effects = TENON_AUDIO_EFFECTS,
    Music = TENON_AUDIO_MUSIC
};

/// How to play a file: `{.volume = 0.5F, .pan = -1}`.
template <bool Loops> struct Playback {
    float volume = 1; ///< From 0 to 1.
    float pitch = 1;  ///< 2 is an octave up, and twice as fast.
    float pan = 0;    ///< From -1, left, to 1, right.
    float fade = 0;   ///< The seconds that it takes to rise from silence.
    bool loop = Loops;

    [[nodiscard]] constexpr tenon_playback abi() const {
        return {volume, pitch, pan, fade, loop, {}};
    }
};

using SoundPlayback = Playback<false>;
using MusicPlayback = Playback<true>;

/// A handle: cheap to make and to copy. The first one starts the audio service.
/// A name is a path from the game's assets folder. A missing or broken file throws.
class Audio {
public:
    explicit Audio(Host host) : peer_(host.require<tenon_audio>("audio", TENON_AUDIO_ID)) {}

    /// Reads a sound now, so that its first `play` does not have to.
    void load(std::string_view name) const { call(&tenon_audio::load, chars_of(name)); }

    // NOLINTNEXTLINE(modernize-use-nodiscard): most sounds are left to end by themselves.
    Voice play(std::string_view name, const SoundPlayback& how = {}) const {
        const tenon_playback playback = how.abi();
        tenon_voice voice = 0;
        call(&tenon_audio::play, chars_of(name), &playback, &voice);
        return Voice{voice};
    }

    /// Gives a voice a new volume, pitch and pan.
    void adjust(Voice voice, const SoundPlayback& how) const {
        const tenon_playback playback = how.abi();
        call(&tenon_audio::adjust, static_cast<tenon_voice>(voice), &playback);
    }

    void stop(Voice voice, float fade = 0) const {
        call(&tenon_audio::stop, static_cast<tenon_voice>(voice), fade);
    }

    /// Streams a file in place of the present music. Asking for the present music only adjusts it.
    void play_music(std::string_view name, const MusicPlayback& how = {}) const {
        const tenon_playback playback = how.abi();
        call(&tenon_audio::play_music, chars_of(name), &playback);
    }

    void stop(AudioGroup group, float fade = 0) const {
        call(&tenon_audio::stop_group, static_cast<tenon_audio_group>(group), fade);
    }

    void set_volume(AudioGroup group, float volume) const {
        call(&tenon_audio::set_volume, static_cast<tenon_audio_group>(group), volume);
    }

    /// Holds what the group is playing now, or lets it go on. Later sounds play.
    void set_paused(AudioGroup group, bool paused) const {
        call(&tenon_audio::set_paused, static_cast<tenon_audio_group>(group), paused);
    }

private:
    void call(auto entry, auto... arguments) const {
        check((peer_.table->*entry)(peer_.instance, arguments...));
    }

    Peer<tenon_audio> peer_;
};

} // namespace tenon
