// What each key means on the player's keyboard.
#pragma once

#include <tenon/input_events.hpp>

#include <string>

namespace tenon::host {

class Layout {
public:
    /// Starts as a US keyboard.
    Layout();

    /// False if that is what the key meant already.
    bool change(KeyMeaning meaning);

    [[nodiscard]] Mods mods_of(Key key) const { return meanings_[static_cast<size_t>(key)].mods; }

    /// The capital of what a key types, or else its name.
    [[nodiscard]] std::string label(Key key) const;

private:
    std::array<KeyMeaning, TENON_KEY_LIMIT> meanings_{};
};

/// Whether a code point is a character: neither a control, nor a surrogate, nor beyond Unicode.
bool is_printable(char32_t code_point);

} // namespace tenon::host
