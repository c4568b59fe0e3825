// The loop: process input, update in fixed ticks, draw.
#pragma once

#include "core/loop/display.hpp"
#include "core/loop/simulation.hpp"
#include "core/loop/stats.hpp"

namespace tenon::host {

class Loop {
public:
    struct Options {
        uint64_t last_tick = UINT64_MAX; ///< Stop after this many updates.
        bool fast = false;               ///< One tick a frame, and no waiting.
    };

    Loop(Engine& engine, Display& display, Simulation& simulation, Options options)
        : engine_(&engine), display_(&display), simulation_(&simulation), options_(options) {}

    /// Until the last tick, or until the game, the window or a signal ends it.
    void run();

    /// Draws the state as it stands, and copies it to `capture` unless that is null.
    void show_last_frame(Picture* capture);

    [[nodiscard]] const Stats& stats() const { return stats_; }

private:
    [[nodiscard]] bool running() const;

    /// False if the frame was lost.
    bool show(float alpha, Picture* capture);

    Engine* engine_;
    Display* display_;
    Simulation* simulation_;
    Options options_;
    Stats stats_;
};

} // namespace tenon::host
