// A name for a type that stays the same from one build to the next.
#pragma once

#include <array>
#include <string_view>

namespace tenon {

template <class T> consteval auto unqualified_name() {
    std::string_view name = __PRETTY_FUNCTION__; // It ends in "T = space::Name]".
    name = name.substr(name.find("T = ") + 4);
    name.remove_suffix(1);
    const size_t colon = name.rfind(':', name.find('<'));
    name.remove_prefix(colon != std::string_view::npos ? colon + 1 : 0);

    std::array<char, sizeof(__PRETTY_FUNCTION__)> letters{};
    name.copy(letters.data(), name.size());
    return letters;
}

/// The type's own name without its namespace, unless it has a
/// `static constexpr const char* stable_name`, which outlives renaming it.
template <class T> const char* stable_name() {
    if constexpr (requires { T::stable_name; }) {
        return T::stable_name;
    } else {
        static constexpr auto letters = unqualified_name<T>();
        return letters.data();
    }
}

} // namespace tenon
