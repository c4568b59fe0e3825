#include "player.hpp"

#include <algorithm>
#include <utility>

namespace tenon::openal {
namespace {

/// A source that is stopped clicks, but OpenAL slides to a new gain over its next period. So a
/// player is silenced first, and stopped this many seconds later.
constexpr float settling_time = 0.1F;

constexpr float shortest_fade = 0.001F;

} // namespace

void Player::start(const Buffer& sound, const tenon_playback& how) {
    begin(how);
    sound_ = &sound;
    source_.set(AL_BUFFER, static_cast<int>(sound.id()));
    source_.set(AL_LOOPING, how.loop ? AL_TRUE : AL_FALSE);
    run();
}

void Player::start(const fs::path& file, Decoder music, const tenon_playback& how) {
    begin(how);
    music_.emplace(file, std::move(music));
}

void Player::begin(const tenon_playback& how) {
    cut();
    paused_ = false;
    how_ = how;
    level_ = how.fade < shortest_fade ? 1 : 0;
    rate_ = 1 / std::max(how.fade, shortest_fade);
    silent_for_ = 0;
    adjust(how);
}

void Player::adjust(const tenon_playback& how) {
    how_.volume = how.volume;
    how_.pitch = how.pitch;
    how_.pan = how.pan;
    source_.set_pitch(how.pitch);
    source_.set_pan(how.pan);
    update_gain();
}

void Player::fade_out(float seconds) {
    if (!active() || paused_) {
        return cut();
    }
    // From wherever it is. A second request can only bring the end nearer.
    rate_ = std::min(rate_, -std::max(level_, shortest_fade) / std::max(seconds, shortest_fade));
    level_ = seconds < shortest_fade ? 0 : level_;
    update_gain();
}

void Player::cut() {
    source_.clear();
    music_.reset();
    sound_ = nullptr;
}

void Player::set_group_volume(float volume) {
    group_volume_ = volume;
    update_gain();
}

void Player::set_paused(bool paused) {
    paused_ = paused;
    if (paused) {
        alSourcePause(source_.id());
    } else if (active()) {
        run();
    }
}

void Player::advance(float seconds) {
    if (!active()) {
        return;
    }
    if (!paused_) {
        silent_for_ += level_ == 0 && ending() ? seconds : 0;
        const float level = std::clamp(level_ + rate_ * seconds, 0.0F, 1.0F);
        if (std::exchange(level_, level) != level) {
            update_gain();
        }
    }
    const bool played_out =
        source_.get(AL_SOURCE_STATE) == AL_STOPPED && (!music_ || music_->ended());
    if (played_out || silent_for_ >= settling_time) {
        cut();
    } else if (music_ && silent_for_ == 0) {
        music_->feed(source_, how_.loop);
        run(); // It may be new, or have run dry.
    }
}

void Player::run() const {
    // To play a source that is playing or has ended would start it again.
    const int state = source_.get(AL_SOURCE_STATE);
    if (!paused_ && (state == AL_INITIAL || state == AL_PAUSED)) {
        alSourcePlay(source_.id());
    }
}

void Player::update_gain() const {
    source_.set_gain(how_.volume * level_ * group_volume_);
}

} // namespace tenon::openal
