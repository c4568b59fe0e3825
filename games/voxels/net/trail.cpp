#include "net/trail.hpp"

#include <algorithm>

namespace voxels {
namespace {

// In moves.
constexpr double delay = 3;
constexpr size_t longest_trail = 16;

} // namespace

void Trail::add(const Move& move) {
    if (moves_.empty()) {
        previous_ = pose_ = move.pose;
        time_ = move.number - delay;
    } else if (move.number <= moves_.back().number) {
        return;
    } else if (moves_.size() == longest_trail) {
        moves_.erase(moves_.begin());
    }
    moves_.push_back(move);
}

void Trail::update(float dt) {
    if (moves_.empty()) {
        return;
    }
    // It runs a little fast or slow to keep its distance, since two clocks never agree.
    const double newest = moves_.back().number;
    const double pace = std::clamp(1 + (newest - delay - time_) / 10, 0.5, 2.0);
    time_ = std::clamp(time_ + pace * static_cast<double>(moves_a_second * dt),
                       newest - longest_trail, newest);

    const auto next =
        std::ranges::find_if(moves_, [&](auto& move) { return move.number >= time_; });
    previous_ = std::exchange(pose_, next->pose);
    if (next != moves_.begin()) {
        const Move& last = *std::prev(next);
        pose_ = between(last.pose, next->pose,
                        static_cast<float>((time_ - last.number) / (next->number - last.number)));
    }
}

void Trail::fields(Fields& keep) {
    keep("moves", moves_);
    keep("time", time_);
    keep("previous", previous_);
    keep("pose", pose_);
}

} // namespace voxels
