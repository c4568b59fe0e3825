// All that it takes to go on with a run from between two ticks, in this process or the next.
#pragma once

#include "core/loop/simulation.hpp"

namespace tenon::host {

struct Checkpoint {
    uint64_t seed = 0;
    uint64_t tick = 0;
    std::string module;
    std::string build;      ///< The stamp of the latest that was tried.
    std::string game;       ///< An archive of its fields. Empty before the first good build.
    std::string simulation; ///< An archive too.
    WindowSettings window;

    /// What the game had posted for its next tick.
    std::map<uint32_t, EventType> types;
    std::vector<std::pair<uint32_t, std::string>> posts;

    static Checkpoint decode(std::string_view bytes);

    /// Notes all but the game's fields.
    void take(Engine& engine, Simulation& running);

    /// Takes the run back, all but the game's fields. Unless `replaying`, it lets go of every key.
    void rewind(Engine& engine, Simulation& running, bool replaying) const;

    /// Puts it out of a crash's reach.
    void bequeath();

    void fields(Fields& keep);

private:
    std::string encoded_;
};

} // namespace tenon::host
