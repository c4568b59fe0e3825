// Starting the first backend of a list that will start.
#pragma once

#include "core/plugins/catalog.hpp"
#include "core/plugins/library.hpp"

#include <functional>

namespace tenon::host {

/// Calls `start` with each of the configured backends of `kind`, until one call does not throw.
/// Warns of those passed over. If none starts, throws every reason.
void start_first(const std::string& kind, const Config& config, const Catalog& catalog,
                 const std::function<void(const Library&)>& start);

} // namespace tenon::host
