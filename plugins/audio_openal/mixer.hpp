// All that is playing on a device. One thread at a time may call it.
#pragma once

#include "device.hpp"
#include "player.hpp"

#include <deque>

namespace tenon::openal {

/// Values have been checked, and sounds are numbered by the caller, from 0 and without gaps.
class Mixer {
public:
    static constexpr size_t most_voices = 64;

    Mixer(Device device, float volume);
    ~Mixer();
    Mixer(const Mixer&) = delete;
    Mixer& operator=(const Mixer&) = delete;

    /// Adds a sound or replaces it. Its loops start again, and its other voices end.
    void store(size_t sound, Format format, std::span<const int16_t> samples);

    /// If all voices are in use one gives way: one that is ending, else the oldest that does not
    /// loop, else the oldest.
    void play(tenon_voice voice, size_t sound, const tenon_playback& how);
    void adjust(tenon_voice voice, const tenon_playback& how);
    void stop(tenon_voice voice, float seconds);

    void play_music(const fs::path& file, Decoder decoder, const tenon_playback& how);
    void adjust_music(const tenon_playback& how);

    void stop_group(tenon_audio_group group, float seconds);
    void set_volume(tenon_audio_group group, float volume);
    void set_paused(tenon_audio_group group, bool paused);

    /// Feeds music and moves fades on. False if nothing is playing. Throws if some music has turned
    /// out to be damaged; that music ends.
    bool advance(float seconds);

    [[nodiscard]] bool connected() const { return device_.connected(); }

private:
    struct Parts {
        std::deque<Buffer> sounds;
        std::array<Player, most_voices + 2> players; ///< The last two are for music.
    };

    [[nodiscard]] std::span<Player> players_of(tenon_audio_group group) const;
    [[nodiscard]] Player* find(tenon_voice voice) const;

    Device device_;
    std::unique_ptr<Parts> parts_;
    std::array<tenon_voice, most_voices> voices_{}; ///< What each player of effects last started.
    size_t music_ = 0;                              ///< Which player of music is the present one.
};

} // namespace tenon::openal
