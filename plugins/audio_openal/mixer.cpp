#include "mixer.hpp"

#include <algorithm>
#include <ranges>

namespace tenon::openal {

Mixer::Mixer(Device device, float volume) : device_(std::move(device)) {
    const Device::Use use(device_);
    parts_ = std::make_unique<Parts>();
    alListenerf(AL_GAIN, volume);
}

Mixer::~Mixer() {
    const Device::Use use(device_);
    parts_.reset();
}

void Mixer::store(size_t sound, Format format, std::span<const int16_t> samples) {
    const Device::Use use(device_);
    const Buffer& buffer =
        sound < parts_->sounds.size() ? parts_->sounds[sound] : parts_->sounds.emplace_back();
    std::vector<Player*> loops;
    for (Player& player : players_of(TENON_AUDIO_EFFECTS)) {
        if (player.plays(buffer)) {
            if (player.how().loop && !player.ending()) {
                loops.push_back(&player);
            }
            player.cut();
        }
    }
    buffer.fill(format, samples);
    for (Player* player : loops) {
        const bool paused = player->paused();
        player->start(buffer, tenon_playback(player->how()));
        player->set_paused(paused);
    }
}

void Mixer::play(tenon_voice voice, size_t sound, const tenon_playback& how) {
    const Device::Use use(device_);
    const std::span<Player> players = players_of(TENON_AUDIO_EFFECTS);
    const auto claim = [&](size_t index) {
        const Player& player = players[index];
        return std::tuple(player.active(), !player.ending(), player.how().loop, voices_[index]);
    };
    const size_t weakest = std::ranges::min(std::views::iota(size_t{0}, most_voices), {}, claim);
    voices_[weakest] = voice;
    players[weakest].start(parts_->sounds[sound], how);
}

void Mixer::adjust(tenon_voice voice, const tenon_playback& how) {
    const Device::Use use(device_);
    if (Player* player = find(voice)) {
        player->adjust(how);
    }
}

void Mixer::stop(tenon_voice voice, float seconds) {
    const Device::Use use(device_);
    if (Player* player = find(voice)) {
        player->fade_out(seconds);
    }
}

void Mixer::play_music(const fs::path& file, Decoder decoder, const tenon_playback& how) {
    const Device::Use use(device_);
    const std::span<Player> players = players_of(TENON_AUDIO_MUSIC);
    players[music_].fade_out(how.fade);
    music_ = 1 - music_;
    players[music_].start(file, std::move(decoder), how);
}

void Mixer::adjust_music(const tenon_playback& how) {
    const Device::Use use(device_);
    if (Player& player = players_of(TENON_AUDIO_MUSIC)[music_]; player.active()) {
        player.adjust(how);
    }
}

void Mixer::stop_group(tenon_audio_group group, float seconds) {
    const Device::Use use(device_);
    for (Player& player : players_of(group)) {
        player.fade_out(seconds);
    }
}

void Mixer::set_volume(tenon_audio_group group, float volume) {
    const Device::Use use(device_);
    for (Player& player : players_of(group)) {
        player.set_group_volume(volume);
    }
}

void Mixer::set_paused(tenon_audio_group group, bool paused) {
    const Device::Use use(device_);
    for (Player& player : players_of(group)) {
        player.set_paused(paused);
    }
}

bool Mixer::advance(float seconds) {
    const Device::Use use(device_);
    for (Player& player : parts_->players) {
        player.advance(seconds);
    }
    return std::ranges::any_of(parts_->players, &Player::active);
}

std::span<Player> Mixer::players_of(tenon_audio_group group) const {
    const std::span<Player> all = parts_->players;
    return group == TENON_AUDIO_EFFECTS ? all.first(most_voices) : all.subspan(most_voices);
}

Player* Mixer::find(tenon_voice voice) const {
    const auto index = static_cast<size_t>(std::ranges::find(voices_, voice) - voices_.begin());
    return index < most_voices && parts_->players[index].active() ? &parts_->players[index]
                                                                  : nullptr;
}

} // namespace tenon::openal
