// The game thread's half of a run: the game, the events it is given, and the canvas it draws on.
#pragma once

#include "core/engine.hpp"
#include "core/events/journal.hpp"
#include "core/events/replay.hpp"
#include "core/input/normaliser.hpp"

namespace tenon::host {

class Simulation {
public:
    /// Starts the canvas and the game. With a `replay`, events come from it and not from outside.
    Simulation(Engine& engine, const Library& game, const Resized& size, Journal& journal,
               Replay* replay);

    /// Delivers the waiting events, then updates once.
    void tick();

    /// The packet stays valid until it is recycled.
    const tenon_packet& draw(float alpha);
    void recycle(const tenon_packet& packet) const;

    /// Makes the next packet carry every resource.
    void resend() const;

    /// Tells the game that the run has ended in order.
    void shut_down();

    /// How many updates have finished.
    [[nodiscard]] uint64_t ticks() const { return context_.tick; }

    /// The window's size as the game knows it.
    [[nodiscard]] const tenon_window_size& size() const { return context_.window; }

    [[nodiscard]] const Bound<tenon_game>& game() const { return game_; }
    [[nodiscard]] const tenon_context& context() const { return context_; }

private:
    using Step = decltype(tenon_game::update) tenon_game::*;

    void step(Step entry, const char* doing);
    void deliver_input(const EventQueue::Entry& entry);
    bool deliver(const EventQueue::Entry& entry);

    struct StopServices {
        void operator()(Engine* engine) const { engine->services.stop(); }
    };

    /// First, so that services stop after the game and before the display, however a run ends.
    std::unique_ptr<Engine, StopServices> engine_;
    Journal* journal_;
    Replay* replay_;
    Normaliser normaliser_;
    Bound<tenon_frames> frames_;
    std::unique_ptr<Instance> instance_;
    Bound<tenon_game> game_;
    tenon_context context_{};
};

} // namespace tenon::host
