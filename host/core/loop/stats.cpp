#include "core/loop/stats.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <span>
#include <utility>

namespace tenon::host {
namespace {

constexpr Seconds shortest{1e-6};
constexpr double steps_a_doubling = 32;
constexpr Seconds readout_period{0.5};
constexpr size_t longest_readout = 256;

double milliseconds(Seconds time) {
    return time.count() * 1000;
}

} // namespace

void Stats::lap(Phase phase) {
    const Clock::time_point now = Clock::now();
    const Seconds time = now - std::exchange(last_, now);
    phases_[static_cast<size_t>(phase)] += time;
    this_frame_ = phase == Phase::Wait ? Seconds{} : this_frame_ + time;
}

void Stats::lap_step(Seconds updating, Seconds drawing) {
    const Clock::time_point now = Clock::now();
    this_frame_ += now - std::exchange(last_, now);
    phases_[static_cast<size_t>(Phase::Update)] += updating;
    phases_[static_cast<size_t>(Phase::Draw)] += drawing;
}

void Stats::count_frame(const tenon_packet& packet, uint32_t draw_calls) {
    const double step = std::log2(std::max(this_frame_, shortest) / shortest) * steps_a_doubling;
    ++histogram_[std::min(static_cast<size_t>(step), histogram_.size() - 1)];
    const Seconds time = std::exchange(this_frame_, {});
    uint64_t sprites = 0;
    for (const tenon_pass& pass : std::span(packet.passes, packet.pass_count)) {
        for (const tenon_run& run : std::span(pass.runs, pass.run_count)) {
            sprites += run.count;
        }
    }
    longest_ = std::max(longest_, time);
    ++frames_;
    sprites_ += sprites;
    draw_calls_ += draw_calls;

    lately_ = {lately_.start, lately_.busy + time, std::max(lately_.longest, time),
               lately_.frames + 1};
    if (frames_ == 1 || last_ - lately_.start >= readout_period) {
        renew_readout(sprites, draw_calls);
    }
}

void Stats::renew_readout(uint64_t sprites, uint32_t draw_calls) {
    const auto [start, busy, longest, count] = std::exchange(lately_, {last_});
    const auto frames = static_cast<double>(count);
    readout_.clear();
    readout_.reserve(longest_readout);
    fmt::format_to(std::back_inserter(readout_),
                   "{:.0f} frames a second\n{:.2f} ms a frame, at most {:.2f}\n"
                   "{} sprites, {} draw calls",
                   frames / Seconds(last_ - start).count(), milliseconds(busy) / frames,
                   milliseconds(longest), sprites, draw_calls);
}

Seconds Stats::percentile(double share) const {
    uint64_t seen = 0;
    for (size_t step = 0; step < histogram_.size(); ++step) {
        seen += histogram_[step];
        if (static_cast<double>(seen) >= share * static_cast<double>(frames_)) {
            return std::min(longest_, shortest * std::exp2((static_cast<double>(step) + 0.5) /
                                                           steps_a_doubling));
        }
    }
    return longest_;
}

std::string Stats::summary(uint64_t ticks) const {
    const auto frames = static_cast<double>(std::max<uint64_t>(frames_, 1));
    const auto mean = [&](Phase phase) {
        return milliseconds(phases_[static_cast<size_t>(phase)]) / frames;
    };
    const double seconds = Seconds(last_ - start_).count();
    return fmt::format(
        "{} ticks and {} frames in {:.2f} s ({:.1f} frames a second)\n"
        "frame time: median {:.3f} ms, 99th percentile {:.3f} ms, longest {:.3f} ms\n"
        "mean ms a frame: input {:.3f}, update {:.3f}, draw {:.3f}, render {:.3f}, present {:.3f}\n"
        "mean a frame: {:.0f} sprites, {:.1f} draw calls",
        ticks, frames_, seconds, static_cast<double>(frames_) / seconds,
        milliseconds(percentile(0.5)), milliseconds(percentile(0.99)), milliseconds(longest_),
        mean(Phase::Input), mean(Phase::Update), mean(Phase::Draw), mean(Phase::Render),
        mean(Phase::Present), static_cast<double>(sprites_) / frames,
        static_cast<double>(draw_calls_) / frames);
}

} // namespace tenon::host
