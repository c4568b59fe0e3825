// Everything that a plugin can reach through its tenon_host.
#pragma once

#include "core/events/bus.hpp"
#include "core/input/controls.hpp"
#include "core/loop/window_requests.hpp"
#include "core/plugins/catalog.hpp"
#include "core/plugins/services.hpp"

#include <tenon/profile.hpp>

#include <atomic>

namespace tenon::host {

class Simulation;

/// It outlives every Instance. Nothing is global, so a process may hold several.
struct Engine {
    /// Throws for a mistake in [actions].
    Engine(Config game_config, uint64_t game_seed)
        : config(std::move(game_config)), catalog(config.folder), seed(game_seed),
          controls(config) {}

    Config config;
    Catalog catalog;
    uint64_t seed;

    Bus bus;
    Controls controls;
    WindowRequests requests;
    alignas(8) std::atomic<Vec2> logical_size = config.logical_size; ///< Zero for none.
    std::atomic<bool> quit = false;

    std::atomic<bool> halted = false; ///< There is no game, until its next build.
    bool sealed = false; ///< Services keep away from the player's files and the network.
    std::string archive; ///< The last that a plugin has asked for.
    const tenon_profiler* profiler = nullptr;
    const Simulation* simulation = nullptr;
    const Instance* window = nullptr;
    Services services{*this};
};

} // namespace tenon::host
