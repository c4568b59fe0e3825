// The table of built-in events, from which traces, recordings and checks follow.
#pragma once

#include "core/events/types.hpp"

namespace tenon::host {

struct BuiltIn {
    /// As a capability: no source may send it.
    static constexpr uint32_t the_hosts = 1U << 31U;

    EventType type;
    uint32_t capability; ///< The TENON_INPUT_* flag of a source that sends it. 0 is the window.
};

/// In the order of their ids, from 1.
const std::vector<BuiltIn>& built_in_events();

/// Null for a type that is not built in, or a payload too short or too long for it.
const BuiltIn* find_built_in(const tenon_event& event);

/// In any letter case. Null if there is none.
const EventType* find_built_in(std::string_view name);

} // namespace tenon::host
