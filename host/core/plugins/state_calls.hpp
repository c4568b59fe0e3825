// The host's side of <tenon/archive.h> and <tenon/facts.h>.
#pragma once

#include "core/state/archive.hpp"

#include <tenon/archive.h>
#include <tenon/facts.h>

namespace tenon::host {

struct Engine;

extern const tenon_archive archive_calls;
extern const tenon_facts fact_calls;

/// Of the canvas, which starts if it has not.
HandleNames handle_names(Engine& engine);

} // namespace tenon::host
