// When to update, and when to draw.
#pragma once

#include <algorithm>
#include <chrono>
#include <cstdint>

namespace tenon::host {

using Clock = std::chrono::steady_clock;
using Seconds = std::chrono::duration<double>;

/// Turns real time into ticks. The first is due at the start.
class TickClock {
public:
    TickClock(int32_t tick_rate, Clock::time_point start) : rate_(tick_rate), start_(start) {}

    /// How many ticks to run now, which it then counts as run. After a stall it catches up a
    /// quarter of a second beyond one `frame`, and lets the rest slip.
    uint64_t take_due(Clock::time_point now, Seconds frame);

    /// How far the last `now` was from the latest tick (0) to the next (1).
    [[nodiscard]] float alpha() const { return alpha_; }

private:
    double rate_;
    Clock::time_point start_;
    uint64_t passed_ = 0; ///< Run or let slip.
    float alpha_ = 0;
};

/// Spaces frames evenly. Where presenting blocks, each frame is already late, and nothing waits.
class Pacer {
public:
    explicit Pacer(Clock::time_point start) : next_(start) {}

    /// When the frame after this one should begin.
    Clock::time_point next_frame(Clock::time_point now, Seconds frame);

private:
    Clock::time_point next_;
};

/// Whether a game thread should take its next step while the last is shown. That delays input by a
/// frame, so it must be needed to keep the rate, and gain more than a little.
constexpr bool is_worth_overlapping(Seconds stepping, Seconds showing, Seconds frame) {
    const Seconds in_turn = stepping + showing;
    return in_turn > frame && std::min(stepping, showing) > in_turn / 10;
}

} // namespace tenon::host
