// `tenon run --watch`
#pragma once

#include "core/play.hpp"
#include "os/crash.hpp"

namespace tenon::host {

/// Plays, and follows the developer's edits. After a `crash` it goes on with that process's run.
void watch(PlayOptions options, const std::optional<os::Crash>& crash);

/// Its cause, and its stack trace.
std::string describe(const os::Crash& crash);

} // namespace tenon::host
