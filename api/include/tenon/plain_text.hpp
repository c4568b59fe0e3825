// Text from a stranger, made safe to draw and to log.
#pragma once

#include <bit>
#include <string>
#include <string_view>

namespace tenon {

/// False for the later bytes of a character in UTF-8.
constexpr bool starts_character(char byte) {
    return std::countl_one(static_cast<unsigned char>(byte)) != 1;
}

/// The bytes in the first character of `text`, or 0 if that is broken UTF-8, a control character,
/// or one that breaks the line or turns it round.
constexpr size_t plain_character(std::string_view text) {
    const auto byte = [&](size_t at) { return static_cast<unsigned char>(text[at]); };
    const auto size = static_cast<size_t>(text.empty() ? 1 : std::countl_one(byte(0)));
    if (size == 0) {
        return byte(0) >= ' ' && byte(0) <= '~' ? 1 : 0;
    }
    if (size == 1 || size > 4 || size > text.size()) {
        return 0;
    }
    char32_t code = byte(0) & (0x7FU >> size);
    for (size_t at = 1; at < size; ++at) {
        if (starts_character(text[at])) {
            return 0;
        }
        code = code << 6U | (byte(at) & 0x3FU);
    }
    const auto among = [&](char32_t first, char32_t last) { return code >= first && code <= last; };
    const char32_t least = size == 2 ? 0xA0 : size == 3 ? 0x800 : 0x10000;
    const bool barred = among(0xD800, 0xDFFF) || among(0x2028, 0x202E) || among(0x2066, 0x2069);
    return among(least, 0x10FFFF) && !barred ? size : 0;
}

/// The plain characters of `text`, as many as fit in `longest` bytes.
inline std::string plain_text(std::string_view text, size_t longest) {
    std::string plain;
    while (!text.empty()) {
        const size_t size = plain_character(text);
        if (plain.size() + size > longest) {
            break;
        }
        plain += text.substr(0, size);
        text.remove_prefix(size > 0 ? size : 1);
    }
    return plain;
}

} // namespace tenon
