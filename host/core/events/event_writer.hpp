// An event as a line of a trace or recording.
#pragma once

#include "core/events/types.hpp"

namespace tenon::host {

/// Replaces `line` with one JSON object and a line end. `ahead` is written unless it is zero.
void format_event(std::string& line, uint64_t tick, const EventType& type, const tenon_event& event,
                  size_t ahead = 0);

} // namespace tenon::host
