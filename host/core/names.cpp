#include "core/names.hpp"

#include <codecvt>
#include <locale>

namespace tenon::host {
namespace {

using Utf8 = std::wstring_convert<std::codecvt_utf8<char32_t>, char32_t>;

} // namespace

std::string to_utf8(char32_t code_point) {
    return Utf8().to_bytes(code_point);
}

std::u32string from_utf8(std::string_view text) {
    return Utf8().from_bytes(text.data(), text.data() + text.size());
}

} // namespace tenon::host
