// The audio service as a game sees it: names, checks and handles. It is the same with no device.
#pragma once

#include "output.hpp"

#include <map>

namespace tenon::openal {

class Service {
public:
    static constexpr std::array declared_settings{
        tenon_setting{"volume", "1", TENON_SETTING_NUMBER, 0, 0, 1, nullptr}};

    explicit Service(Host host)
        : assets_(host.assets()), output_(host, host.setting<float>("volume")) {}

    /// Gives the sound's number.
    size_t load(std::string_view name);

    tenon_voice play(std::string_view name, const tenon_playback& how);
    void adjust(tenon_voice voice, const tenon_playback& how);
    void stop(tenon_voice voice, float seconds);
    void play_music(std::string_view name, const tenon_playback& how);
    void stop_group(tenon_audio_group group, float seconds);
    void set_volume(tenon_audio_group group, float volume);
    void set_paused(tenon_audio_group group, bool paused);

    void file_changed(const char* path);

private:
    struct Sound {
        size_t number = 0;
        size_t bytes = 0;
    };

    struct Music {
        std::string name;
        tenon_playback how;
        bool paused = false;
    };

    void read_sound(std::string_view name, Sound& sound);
    void start_music(std::string_view name, const tenon_playback& how);

    fs::path assets_;
    std::map<std::string, Sound, std::less<>> sounds_;
    size_t bytes_ = 0;
    tenon_voice last_voice_ = 0;
    std::optional<Music> music_;
    Output output_;
};

} // namespace tenon::openal
