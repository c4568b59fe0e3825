// Between the ABI's views of bytes and the standard library's.
#pragma once

#include <tenon/bytes.h>

#include <string_view>

namespace tenon {

constexpr tenon_chars chars_of(std::string_view text) {
    return {text.data(), text.size()};
}

constexpr std::string_view view_of(tenon_bytes bytes) {
    return {bytes.data, bytes.size};
}

} // namespace tenon
