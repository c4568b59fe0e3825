// One run of a game, from reading its configuration to shutting down.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace tenon::host {

/// KEY=VALUE, and the option that it came from.
struct Override {
    std::string assignment;
    std::string origin;
};

/// The options of `tenon run`. An empty file name leaves that file out.
struct PlayOptions {
    std::filesystem::path game = ".";
    std::vector<Override> overrides;
    std::optional<uint64_t> ticks;
    std::optional<uint64_t> seed;
    std::string screenshot;
    std::string trace;
    std::string record;
    std::string replay;
    std::string profile;
    bool fast = false;
    bool stats = false;
    bool watch = false;
};

/// Returns after an orderly end, and throws after any other.
void play(const PlayOptions& options);

} // namespace tenon::host
