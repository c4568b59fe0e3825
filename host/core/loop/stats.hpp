// Where a run's time goes, for `--stats`.
#pragma once

#include "core/loop/clock.hpp"

#include <tenon/packet.h>

#include <array>
#include <string>

namespace tenon::host {

class Stats {
public:
    enum class Phase : uint8_t { Input, Update, Draw, Render, Present, Wait };

    /// Charges the time since the last call to `phase`.
    void lap(Phase phase);

    /// The same for a step, whose ticks and drawing may have taken longer, on their own thread.
    void lap_step(Seconds updating, Seconds drawing);

    /// Counts a frame, whose time is that of the laps since the last one, waiting aside.
    void count_frame(const tenon_packet& packet, uint32_t draw_calls);

    /// A few lines for the screen, on the latest half second. It changes in `count_frame`.
    [[nodiscard]] const std::string& readout() const { return readout_; }

    [[nodiscard]] std::string summary(uint64_t ticks) const;

private:
    /// What has happened since the readout was last written.
    struct Lately {
        Clock::time_point start{};
        Seconds busy{};
        Seconds longest{};
        uint64_t frames = 0;
    };

    void renew_readout(uint64_t sprites, uint32_t draw_calls);

    /// The time within which this share of the frames were done, to about 2%.
    [[nodiscard]] Seconds percentile(double share) const;

    Clock::time_point start_ = Clock::now();
    Clock::time_point last_ = start_;
    std::array<Seconds, 6> phases_{};
    Seconds this_frame_{};
    Seconds longest_{};
    std::array<uint64_t, 1024> histogram_{}; ///< 32 steps for each doubling, from a microsecond.
    uint64_t frames_ = 0;
    uint64_t sprites_ = 0;
    uint64_t draw_calls_ = 0;
    Lately lately_{start_};
    std::string readout_;
};

} // namespace tenon::host
