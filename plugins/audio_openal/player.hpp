// One source, and the sound or music that it is playing. It is used under a Device::Use.
#pragma once

#include "music_stream.hpp"

#include <tenon/audio.h>

#include <optional>

namespace tenon::openal {

class Player {
public:
    /// Each cuts off whatever was playing. Music begins in `advance`.
    void start(const Buffer& sound, const tenon_playback& how);
    void start(const fs::path& file, Decoder music, const tenon_playback& how);

    void adjust(const tenon_playback& how);
    void fade_out(float seconds);
    void cut();

    void set_group_volume(float volume);
    void set_paused(bool paused);

    /// Moves a fade on, and feeds music.
    void advance(float seconds);

    [[nodiscard]] bool active() const { return sound_ != nullptr || music_; }
    [[nodiscard]] bool paused() const { return paused_; }
    [[nodiscard]] bool ending() const { return active() && rate_ < 0; }
    [[nodiscard]] bool plays(const Buffer& sound) const { return sound_ == &sound; }
    [[nodiscard]] const tenon_playback& how() const { return how_; }

private:
    void begin(const tenon_playback& how);
    void run() const;
    void update_gain() const;

    std::optional<MusicStream> music_; // Before the source, which must let go of its buffers.
    Source source_;
    const Buffer* sound_ = nullptr;
    tenon_playback how_{};
    float group_volume_ = 1;
    bool paused_ = false;
    float level_ = 0;      ///< Of the fade, from 0 to 1.
    float rate_ = 0;       ///< What the level gains in a second.
    float silent_for_ = 0; ///< Seconds since it faded out.
};

} // namespace tenon::openal
