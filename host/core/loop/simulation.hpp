// The game thread's half of a run: the game, the events it is given, and the canvas it draws on.
#pragma once

#include "core/engine.hpp"
#include "core/events/journal.hpp"
#include "core/events/replay.hpp"
#include "core/input/normaliser.hpp"
#include "core/state/archive.hpp"

namespace tenon::host {

class Simulation {
public:
    using Step = decltype(tenon_game::update) tenon_game::*;

    /// Starts the canvas. With a `replay`, events come from it and not from outside.
    Simulation(Engine& engine, const Resized& size, Journal& journal, Replay* replay);

    /// Creates the game, with new state.
    void start(const Library& game);

    /// Delivers the waiting events, then updates once.
    void tick();
    [[nodiscard]] bool replay_has_ended() const {
        return replay_ != nullptr && !replay_->reaches(ticks());
    }

    /// The packet stays valid until it is recycled. With no game it is blank.
    const tenon_packet& draw(float alpha);

    void recycle(const tenon_packet& packet) const;

    /// Makes the next packet carry every resource.
    void resend() const;

    /// Makes the next packet read the render targets back, so that they outlive the renderer.
    void save_targets() const;

    /// Makes the next packet fit for a screenshot, which must not depend on earlier frames.
    void repack() const;

    /// Shows text over the game, until it is set empty. `place` is a TENON_NOTICE_*.
    void set_notice(uint32_t place, const std::string& text) const;

    /// Tells the game that the run has ended in order.
    void shut_down();

    /// How many updates have finished.
    [[nodiscard]] uint64_t ticks() const { return context_.tick; }

    /// The window's size as the game knows it.
    [[nodiscard]] const tenon_window_size& size() const { return context_.window; }

    // These serve tenon_facts.
    void record_fact(std::string_view name, std::string_view bytes) const;
    [[nodiscard]] const std::string* recall_fact(std::string_view name) const;

    // For reloading the game, and for checking it.

    /// Puts another instance in the game's place, or none, and returns the one that was there.
    std::unique_ptr<Instance> replace_game(std::unique_ptr<Instance> game);
    void step(Step entry, const char* doing);

    [[nodiscard]] bool has_game() const { return instance_ != nullptr; }
    [[nodiscard]] Bound<tenon_game> game() const { return {instance_.get(), table_}; }
    [[nodiscard]] const tenon_context& context() const { return context_; }
    [[nodiscard]] Describe game_fields() const;
    [[nodiscard]] HandleNames handle_names() const;

    /// The tick, and all that input has built up. Restoring takes the run back to then.
    void fields(Fields& keep);

private:
    void normalise(const tenon_event& event);
    void measure();
    void deliver_input(const EventQueue::Entry& entry);
    bool deliver(const EventQueue::Entry& entry);

    struct StopServices {
        void operator()(Engine* engine) const {
            engine->simulation = nullptr;
            engine->services.stop();
        }
    };

    /// First, so that services stop after the game and before the display, however a run ends.
    std::unique_ptr<Engine, StopServices> engine_;
    Journal* journal_;
    Replay* replay_;
    Normaliser normaliser_;
    EventQueue normalised_;
    Bound<tenon_frames> frames_;
    std::unique_ptr<Instance> instance_;
    const tenon_game* table_ = nullptr;
    tenon_context context_{};
};

} // namespace tenon::host
