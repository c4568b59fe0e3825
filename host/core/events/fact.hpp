// What a service has learnt from outside, as lines of a recording. See <tenon/facts.h>.
#pragma once

#include <nlohmann/json_fwd.hpp>

#include <string>

namespace tenon::host {

struct Fact {
    uint64_t tick = 0;
    std::string name;
    std::string bytes;
    bool goes_on = false; ///< The next line has more of its bytes.

    /// Throws for a wrong line.
    static Fact read(uint64_t tick, const nlohmann::json& line);
};

/// One line, or several for a large fact, with their ends.
std::string format_fact(uint64_t tick, std::string_view name, std::string_view bytes);

} // namespace tenon::host
