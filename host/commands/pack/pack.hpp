// `tenon pack`
#pragma once

#include "core/plan.hpp"

namespace tenon::host {

/// Writes a folder that plays the game on a machine without Tenon, and says what is in it.
void pack_game(const Plan& plan, const std::filesystem::path& out);

} // namespace tenon::host
