// The ABI's rules, as trials.
#pragma once

#include "commands/check/subject.hpp"

#include <span>

namespace tenon::host {

struct Rule {
    const char* statement;

    /// Throws if the rule is broken. It runs in a process of its own, and may leave that in a mess.
    void (*trial)(const Subject& subject);

    /// Null if it always does.
    bool (*applies)(const Library& library) = nullptr;
};

std::span<const Rule> plugin_rules();
std::span<const Rule> window_rules();
std::span<const Rule> input_rules();
std::span<const Rule> renderer_rules();
std::span<const Rule> game_rules();

template <class Table, uint32_t Capability> bool can(const Library& library) {
    return (library.get<Table>().capabilities & Capability) != 0;
}

} // namespace tenon::host
