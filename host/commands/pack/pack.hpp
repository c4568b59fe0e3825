// `tenon pack`
#pragma once

#include <filesystem>

namespace tenon::host {

/// Writes a folder that plays `game` on a machine without Tenon, and says what is in it.
void pack_game(const std::filesystem::path& game, const std::filesystem::path& out);

} // namespace tenon::host
