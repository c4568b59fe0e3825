// The real host, canvas and renderer inside the test's process, one step at a time.
#pragma once

#include "support/pixels.hpp"
#include "support/process.hpp"

#include <tenon/game.hpp>

#include <memory>

namespace tenon::host {
struct Engine;
class Display;
class Simulation;
} // namespace tenon::host

namespace tenon::test {

/// A game whose callbacks a test assigns, and may change between ticks.
struct Script : Game {
    std::function<void(Tick&)> loading = [](Tick&) {};
    std::function<void(Event&)> handling = [](Event&) {};
    std::function<void(Tick&)> updating = [](Tick&) {};
    std::function<void(Canvas&)> drawing = [](Canvas&) {};

    void load(Tick& tick) override { loading(tick); }
    void on_event(Event& event) override { handling(event); }
    void update(Tick& tick) override { updating(tick); }
    void draw(Canvas& canvas) const override { drawing(canvas); }
};

class Stage {
public:
    /// Starts `game` on a headless window of 64x64 with the null renderer, unless `settings`,
    /// each as for `--set`, say otherwise. Its folder is `folder`, or else an empty one.
    explicit Stage(Game& game, const Words& settings = {}, const fs::path& folder = {});
    ~Stage();
    Stage(const Stage&) = delete;
    Stage& operator=(const Stage&) = delete;

    /// Queues events as an input source would.
    template <class... Events> void send(const Events&... events) { (send_raw(wrap(events)), ...); }
    void send_raw(const tenon_event& event);

    void tick(int count = 1);

    /// Draws and renders a frame. It needs "backends.renderer=gl".
    Pixels frame(float alpha = 1);

    /// What the game would be given now.
    [[nodiscard]] Tick now() const;

    [[nodiscard]] host::Engine& engine() const;
    [[nodiscard]] host::Display& display() const;
    [[nodiscard]] host::Simulation& simulation() const;

private:
    struct Parts;

    Scratch empty_folder_;
    std::unique_ptr<Parts> parts_;
};

/// Whether `body` throws something whose message has each of `phrases`.
testing::AssertionResult fails(const std::function<void()>& body, const Words& phrases);

} // namespace tenon::test
