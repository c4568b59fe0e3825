// Time as part of the state. A timer moves only when it is advanced, so it pauses with its scene.
#pragma once

#include <tenon/fields.hpp>

namespace tenon {

class Timer {
public:
    /// Stopped.
    Timer() = default;

    /// Runs out once.
    static Timer after(float seconds) { return {seconds, false}; }
    static Timer every(float seconds) { return {seconds, true}; }

    /// Lets `dt` seconds pass, and returns how many times it ran out.
    int advance(float dt) {
        // Sixty ticks of a rounded sixtieth must make a second.
        const double slack = static_cast<double>(dt) / 100;
        elapsed_ += running_ ? static_cast<double>(dt) : 0;
        if (!running_ || elapsed_ + slack < length_) {
            return 0;
        }
        const bool repeats = repeats_ && length_ > slack;
        const int times = repeats ? static_cast<int>((elapsed_ + slack) / length_) : 1;
        elapsed_ = repeats ? elapsed_ - times * length_ : length_;
        running_ = repeats_;
        return times;
    }

    [[nodiscard]] bool running() const { return running_; }

    /// In seconds. 0 once it has stopped.
    [[nodiscard]] float remaining() const {
        return running_ ? static_cast<float>(length_ - elapsed_) : 0;
    }

    /// From 0 at the start to 1 at the end, and 1 while it is stopped.
    [[nodiscard]] float progress() const {
        return running_ && length_ > elapsed_
                   ? static_cast<float>((elapsed_ > 0 ? elapsed_ : 0) / length_)
                   : 1;
    }

    void fields(Fields& keep) {
        keep("length", length_);
        keep("elapsed", elapsed_);
        keep("running", running_);
        keep("repeats", repeats_);
    }

private:
    Timer(float seconds, bool repeats)
        : length_(static_cast<double>(seconds)), running_(true), repeats_(repeats) {}

    double length_ = 0;
    double elapsed_ = 0;
    bool running_ = false;
    bool repeats_ = false;
};

} // namespace tenon
