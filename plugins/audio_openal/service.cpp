#include "service.hpp"

#include <algorithm>
#include <cmath>

namespace tenon::openal {
namespace {

constexpr size_t mebibytes_a_sound = 32;
constexpr size_t mebibytes_in_all = 512;
constexpr float longest_fade = 600;

float within(float value, float lowest, float highest, const char* what) {
    if (std::isnan(value)) {
        throw Error(fmt::format("a sound's {} is not a number. Give one from {} to {}.", what,
                                lowest, highest));
    }
    return std::clamp(value, lowest, highest);
}

tenon_playback checked(tenon_playback how) {
    if (how.pitch <= 0) {
        throw Error(fmt::format("a sound's pitch is {}. Give one above 0: at 1 it plays as it is.",
                                how.pitch));
    }
    how.volume = within(how.volume, 0, 1, "volume");
    how.pitch = within(how.pitch, 0.125F, 8, "pitch");
    how.pan = within(how.pan, -1, 1, "pan");
    how.fade = within(how.fade, 0, longest_fade, "fade");
    return how;
}

tenon_audio_group known(tenon_audio_group group) {
    if (group != TENON_AUDIO_EFFECTS && group != TENON_AUDIO_MUSIC) {
        throw Error(fmt::format(
            "there is no audio group {}. Use TENON_AUDIO_EFFECTS or TENON_AUDIO_MUSIC.", group));
    }
    return group;
}

} // namespace

size_t Service::load(std::string_view name) {
    if (const auto found = sounds_.find(name); found != sounds_.end()) {
        return found->second.number;
    }
    Sound sound{sounds_.size()};
    read_sound(name, sound);
    sounds_.emplace(name, sound);
    return sound.number;
}

void Service::read_sound(std::string_view name, Sound& sound) {
    const fs::path file = assets_ / name;
    loading("sound", file, [&] {
        Decoder decoder(file);
        const std::vector<int16_t> samples = decoder.read_all(mebibytes_a_sound);
        const size_t bytes = std::span(samples).size_bytes();
        if (bytes_ - sound.bytes + bytes > mebibytes_in_all << 20U) {
            throw Error(fmt::format("all sounds together may take {} MiB. Play long ones as music",
                                    mebibytes_in_all));
        }
        output_.send(&Mixer::store, sound.number, decoder.format(), samples);
        bytes_ += bytes - std::exchange(sound.bytes, bytes);
    });
}

tenon_voice Service::play(std::string_view name, const tenon_playback& how) {
    const tenon_playback playback = checked(how);
    const size_t sound = load(name);
    output_.send(&Mixer::play, ++last_voice_, sound, playback);
    return last_voice_;
}

void Service::adjust(tenon_voice voice, const tenon_playback& how) {
    output_.send(&Mixer::adjust, voice, checked(how));
}

void Service::stop(tenon_voice voice, float seconds) {
    output_.send(&Mixer::stop, voice, within(seconds, 0, longest_fade, "fade"));
}

void Service::play_music(std::string_view name, const tenon_playback& how) {
    const tenon_playback playback = checked(how);
    if (music_ && music_->name == name) {
        output_.send(&Mixer::adjust_music, playback);
        const bool loop = music_->how.loop; // Adjusting leaves that as it was.
        music_->how = playback;
        music_->how.loop = loop;
    } else {
        start_music(name, playback);
        music_ = {std::string(name), playback};
    }
}

void Service::start_music(std::string_view name, const tenon_playback& how) {
    const fs::path file = assets_ / name;
    output_.send(&Mixer::play_music, file, loading("music", file, [&] { return Decoder(file); }),
                 how);
}

void Service::stop_group(tenon_audio_group group, float seconds) {
    output_.send(&Mixer::stop_group, known(group), within(seconds, 0, longest_fade, "fade"));
    if (group == TENON_AUDIO_MUSIC) {
        music_.reset();
    }
}

void Service::set_volume(tenon_audio_group group, float volume) {
    output_.send(&Mixer::set_volume, known(group), within(volume, 0, 1, "volume"));
}

void Service::set_paused(tenon_audio_group group, bool paused) {
    output_.send(&Mixer::set_paused, known(group), paused);
    if (group == TENON_AUDIO_MUSIC && music_) {
        music_->paused = paused;
    }
}

void Service::file_changed(const char* path) {
    const fs::path changed = identity_of(path);
    for (auto& [name, sound] : sounds_) {
        if (identity_of(assets_ / name) == changed) {
            read_sound(name, sound);
        }
    }
    if (music_ && identity_of(assets_ / music_->name) == changed) {
        start_music(music_->name, music_->how);
        set_paused(TENON_AUDIO_MUSIC, music_->paused);
    }
}

} // namespace tenon::openal
