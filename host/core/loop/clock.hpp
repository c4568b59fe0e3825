// When to update, and when to draw.
#pragma once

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

    [[nodiscard]] bool has_slack(Clock::time_point now, Seconds frame) const {
        return next_ + frame > now;
    }

    /// When the frame after this one should begin.
    Clock::time_point next_frame(Clock::time_point now, Seconds frame);

private:
    Clock::time_point next_;
};

} // namespace tenon::host
