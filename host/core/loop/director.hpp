// The loop's calls to the game's side, around which `--watch` puts its own work.
#pragma once

#include "core/loop/simulation.hpp"

namespace tenon::host {

class Director {
public:
    explicit Director(Simulation& simulation) : simulation_(&simulation) {}
    virtual ~Director() = default;
    Director(const Director&) = delete;
    Director& operator=(const Director&) = delete;

    // [main thread, while the game thread rests]
    virtual void between_frames() {}
    virtual void before_last_frame() {}

    // [game thread]
    virtual void tick() { simulation_->tick(); }
    virtual const tenon_packet& draw(float alpha) { return simulation_->draw(alpha); }
    virtual void recycle(const tenon_packet& packet) { simulation_->recycle(packet); }

protected:
    [[nodiscard]] Simulation& simulation() const { return *simulation_; }

private:
    Simulation* simulation_;
};

} // namespace tenon::host
