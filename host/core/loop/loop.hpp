// The loop: process input, update in fixed ticks, draw.
#pragma once

#include "core/loop/director.hpp"
#include "core/loop/display.hpp"
#include "core/loop/game_thread.hpp"
#include "core/loop/profile.hpp"
#include "core/loop/stats.hpp"

namespace tenon::host {

/// A step is the game thread's share of a frame: its ticks, and drawing them into a packet.
class Loop {
public:
    struct Options {
        uint64_t last_tick = UINT64_MAX; ///< Stop after this many updates.
        bool fast = false;               ///< One tick a frame, and no waiting.
        bool stats = false;              ///< They show on screen.
        Profile* profile = nullptr;
    };

    Loop(Engine& engine, Display& display, Simulation& simulation, GameThread& thread,
         Options options)
        : engine_(&engine), display_(&display), simulation_(&simulation), thread_(&thread),
          options_(options) {}

    /// Until the last tick, or until the game, the window or a signal ends it.
    void run(Director& director);

    /// Shows the state as it stands, and copies it to `capture` unless that is null. Afterwards the
    /// canvas has every packet back.
    void show_still(Director& director, Picture* capture);

    [[nodiscard]] const Stats& stats() const { return stats_; }

private:
    struct Orders {
        Director* director = nullptr;
        uint64_t ticks = 0;
        float alpha = 1;
        bool even_at_the_end = false; ///< It draws though the run is over.
        bool draws = true;
        bool resends = false;
        uint64_t renderer = 0; ///< Which of the display's the packet is for.
        std::vector<const tenon_packet*> spent{};
        std::string readout{};
    };

    struct Results {
        const tenon_packet* packet = nullptr;
        Seconds updating{};
        Seconds drawing{};
    };

    void take_frame(Director& director, TickClock& clock);
    [[nodiscard]] bool is_fast() const { return options_.fast && simulation_->has_game(); }
    [[nodiscard]] Seconds frame_time() const { return Seconds(1 / display_->frame_rate()); }
    [[nodiscard]] bool running() const;
    void begin_step(Director& director, uint64_t ticks, float alpha, bool still);
    void take_step();
    void finish_step();
    void recycle(std::vector<const tenon_packet*>& packets) const;

    /// Shows the packet that waits, if one does. False if it was lost.
    bool show(Picture* capture);

    Engine* engine_;
    Display* display_;
    Simulation* simulation_;
    GameThread* thread_;
    Options options_;
    Stats stats_;

    // These two are the game thread's while it takes a step.
    Orders orders_;
    Results results_;

    const tenon_packet* waiting_ = nullptr;
    uint64_t waiting_for_ = 0;
    Seconds showing_{}; ///< How long the last packet took to render.
    std::vector<const tenon_packet*> spent_;
};

} // namespace tenon::host
