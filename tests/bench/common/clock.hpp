// The clock that times every contender. It reads BENCH_PIXELS, a file for one frame's pixels.
#pragma once

#include <chrono>
#include <vector>

namespace bench {

class FrameClock {
public:
    FrameClock() { times_.reserve(most_frames); }

    /// Ends the frame that was last presented, with glFinish, and starts the next. Once enough
    /// frames are timed it prints their median, in milliseconds, and returns false.
    bool next_frame();

    static constexpr size_t most_frames = 500;

private:
    using Clock = std::chrono::steady_clock;
    using Milliseconds = std::chrono::duration<double, std::milli>;

    int frames_ = 0;
    Clock::time_point frame_start_;
    std::vector<Milliseconds> times_;
    Milliseconds total_{};
};

} // namespace bench
