// Keys, buttons and characters, from and to their names.
#pragma once

#include "core/report.hpp"

#include <tenon/keys.hpp>
#include <tenon/spelling.hpp>

#include <string>
#include <vector>

namespace tenon::host {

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
