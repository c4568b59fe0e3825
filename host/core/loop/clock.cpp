#include "core/loop/clock.hpp"

#include <algorithm>
#include <cmath>

namespace tenon::host {

uint64_t TickClock::take_due(Clock::time_point now, Seconds frame) {
    constexpr Seconds longest_catch_up{0.25};
    double whole = 0;
    alpha_ = static_cast<float>(std::modf(Seconds(now - start_).count() * rate_, &whole));
    const uint64_t reached = static_cast<uint64_t>(whole) + 1;
    const uint64_t due = reached - std::min(passed_, reached);
    passed_ += due;
    return std::min(due,
                    static_cast<uint64_t>(std::ceil((longest_catch_up + frame).count() * rate_)));
}

Clock::time_point Pacer::next_frame(Clock::time_point now, Seconds frame) {
    next_ = std::max(next_ + std::chrono::ceil<Clock::duration>(frame), now);
    return next_;
}

} // namespace tenon::host
