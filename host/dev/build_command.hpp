// The game's own command for building itself.
#pragma once

#include <filesystem>
#include <optional>
#include <stop_token>
#include <string>

namespace tenon::host {

/// Runs `game.build` in the game's folder. Returns why it failed, or nothing.
std::optional<std::string> run_build(const std::string& command,
                                     const std::filesystem::path& folder,
                                     const std::stop_token& stop = {});

} // namespace tenon::host
