// What a run is given, read and checked before any window opens.
#pragma once

#include "core/engine.hpp"
#include "core/events/replay.hpp"
#include "core/loop/profile.hpp"
#include "core/play.hpp"

namespace tenon::host {

struct Plan {
    /// Throws for a mistake in the options, the configuration or the replay.
    explicit Plan(PlayOptions given);

    /// The file as it now is, with the options and the replay on top. Throws for a mistake.
    [[nodiscard]] Config read_config() const;

    PlayOptions options;
    std::filesystem::path file;
    std::unique_ptr<Replay> replay;
    std::unique_ptr<Profile> profile;
    Engine engine;
};

} // namespace tenon::host
