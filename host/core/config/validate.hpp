// Checking that every key in a configuration is one that somebody reads.
#pragma once

#include "core/config/config.hpp"
#include "core/plugins/catalog.hpp"

#include <set>

namespace tenon::host {

/// Throws for an unknown key, a wrong value of a plugin's setting, or a backend that is missing.
/// It opens a plugin's library only when its section has a key that the host does not declare.
/// Returns the plugins that declare those keys.
std::set<std::filesystem::path> validate(const Config& config, const Catalog& catalog);

} // namespace tenon::host
