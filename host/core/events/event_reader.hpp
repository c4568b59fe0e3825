// A line of a replay as an event's payload.
#pragma once

#include "core/events/types.hpp"

#include <nlohmann/json.hpp>

#include <optional>

namespace tenon::host {

/// Throws for a member that is unknown, missing or wrong, naming the nearest right one.
std::string read_payload(const EventType& type, const nlohmann::json& line);

/// Throws unless `value` is a whole number that is not negative.
uint64_t read_count(const std::string& name, const nlohmann::json& value);

/// JSON has no infinity, so "inf", "-inf" and "nan" are written as text.
std::optional<double> read_not_finite(const nlohmann::json& value);

} // namespace tenon::host
