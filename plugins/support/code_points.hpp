// A library's UTF-8, as the code points that events carry.
#pragma once

#include <codecvt>
#include <locale>

namespace tenon {

inline std::u32string code_points(const char* text) {
    return std::wstring_convert<std::codecvt_utf8<char32_t>, char32_t>("", U"\uFFFD")
        .from_bytes(text);
}

} // namespace tenon
