// Following an edit of tenon.toml.
#pragma once

#include "core/run.hpp"
#include "dev/lookout.hpp"

namespace tenon::host {

/// Throws for a mistake in the file, which then changes nothing, or for a backend that will not
/// start, which leaves the old one running. [main thread, while the game thread rests]
void reconfigure(Plan& plan, Run& run, Director& director, Lookout& lookout);

} // namespace tenon::host
