// Names as people type them: in any letter case, and sometimes wrong.
#pragma once

#include "core/report.hpp"

#include <tenon/keys.hpp>

#include <string>
#include <vector>

namespace tenon::host {

std::string lower(std::string_view text);

bool same_name(std::string_view a, std::string_view b);

/// ` Did you mean "x"?` for the candidate nearest to `word`, or nothing if there are none.
std::string did_you_mean(std::string_view word, const std::vector<std::string>& candidates);

std::string to_utf8(char32_t code_point);

/// Throws std::range_error for text that is not UTF-8.
std::u32string from_utf8(std::string_view text);

/// The key, button or other value with this name. Throws, naming the nearest.
template <class Enum, size_t Count = names<Enum>.size()>
Enum named(std::string_view name, std::string_view what,
           const std::array<Named<Enum>, Count>& table = names<Enum>) {
    for (const Named<Enum>& known : table) {
        if (same_name(known.name, name)) {
            return known.value;
        }
    }
    std::vector<std::string> candidates;
    candidates.reserve(Count);
    for (const Named<Enum>& known : table) {
        candidates.emplace_back(known.name);
    }
    throw failure("unknown {} \"{}\".{}", what, name, did_you_mean(name, candidates));
}

} // namespace tenon::host
