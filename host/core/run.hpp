// The parts of a run, which start in this order and stop in the reverse.
#pragma once

#include "core/loop/loop.hpp"
#include "core/plan.hpp"

namespace tenon::host {

class Run {
public:
    /// Opens the window and starts the canvas, but not yet a game.
    explicit Run(Plan& plan);

    /// Writes the recording's header.
    void start_journal();

    /// Plays to the end, and writes what the options ask for.
    void play(Director& director);

    [[nodiscard]] Journal& journal() { return journal_; }
    [[nodiscard]] Display& display() { return display_; }
    [[nodiscard]] GameThread& game_thread() { return thread_; }
    [[nodiscard]] Simulation& simulation() { return *simulation_; }
    [[nodiscard]] Loop& loop() { return loop_; }

private:
    struct OnGameThread {
        GameThread* thread;
        void operator()(Simulation* simulation) const;
    };

    std::unique_ptr<Simulation, OnGameThread> start_simulation();
    void expect_capture() const;

    Plan* plan_;
    Journal journal_;
    std::unique_ptr<OutputFile> screenshot_;
    Display display_;
    GameThread thread_;
    std::unique_ptr<Simulation, OnGameThread> simulation_;
    Loop loop_;
};

} // namespace tenon::host
