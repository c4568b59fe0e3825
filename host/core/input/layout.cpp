#include "core/input/layout.hpp"

#include "core/names.hpp"
#include "os/environment.hpp"

#include <utility>

namespace tenon::host {
namespace {

/// What the keys from KeyA to Slash type on a US keyboard. A space marks a key that has a name.
constexpr std::string_view us_characters = "abcdefghijklmnopqrstuvwxyz1234567890     -=[]\\ ;'`,./";

char32_t us_character(Key key) {
    const size_t index = static_cast<size_t>(key) - TENON_KEY_A;
    const char letter = key == Key::IntlBackslash      ? '<'
                        : index < us_characters.size() ? us_characters[index]
                                                       : ' ';
    return letter == ' ' ? U'\0' : static_cast<char32_t>(letter);
}

tenon_mods us_modifier(Key key) {
    switch (key) {
    case Key::ShiftLeft:
    case Key::ShiftRight: return TENON_MOD_SHIFT;
    case Key::ControlLeft:
    case Key::ControlRight: return TENON_MOD_CONTROL;
    case Key::AltLeft:
    case Key::AltRight: return TENON_MOD_ALT;
    case Key::MetaLeft:
    case Key::MetaRight: return TENON_MOD_META;
    default: return 0;
    }
}

} // namespace

bool is_printable(char32_t code_point) {
    const bool control = code_point < 0x20 || (code_point >= 0x7F && code_point < 0xA0);
    const bool surrogate = code_point >= 0xD800 && code_point < 0xE000;
    return !control && !surrogate && code_point <= 0x10FFFF;
}

Layout::Layout() {
    for (const auto& [key, name] : names<Key>) {
        meanings_[static_cast<size_t>(key)] = {key, {us_modifier(key)}, us_character(key)};
    }
}

bool Layout::change(KeyMeaning meaning) {
    // Space and the number pad go by their names, whatever they type.
    if (us_character(meaning.key) == 0 || !is_printable(meaning.code_point)) {
        meaning.code_point = 0;
    }
    return std::exchange(meanings_[static_cast<size_t>(meaning.key)], meaning) != meaning;
}

std::string Layout::label(Key key) const {
    const char32_t typed = meanings_[static_cast<size_t>(key)].code_point;
    return typed != 0 ? to_utf8(os::to_upper(typed)) : std::string(name_of(key));
}

} // namespace tenon::host
