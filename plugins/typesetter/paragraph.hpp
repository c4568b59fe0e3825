// A paragraph's characters, and what Unicode says of each.
#pragma once

#include "face.hpp"

#include <fribidi.h>

namespace tenon::typesetter {

struct Character {
    char32_t code = 0;
    hb_script_t script = HB_SCRIPT_INVALID; ///< That, for one that all scripts share.
    hb_unicode_general_category_t category = HB_UNICODE_GENERAL_CATEGORY_CONTROL;
    FriBidiCharType type = FRIBIDI_TYPE_BN;
    FriBidiBracketType bracket = FRIBIDI_NO_BRACKET;

    /// Marks, joiners and variation selectors.
    [[nodiscard]] bool clings() const {
        return category == HB_UNICODE_GENERAL_CATEGORY_NON_SPACING_MARK ||
               category == HB_UNICODE_GENERAL_CATEGORY_SPACING_MARK ||
               category == HB_UNICODE_GENERAL_CATEGORY_ENCLOSING_MARK ||
               category == HB_UNICODE_GENERAL_CATEGORY_FORMAT;
    }
};

inline bool is_blank(char32_t code) {
    return code == ' ' || code == '\t';
}

/// The common cases of Unicode's line breaking.
bool may_break(const Character& before, const Character& after);

/// Keeps its memory, and what it has looked up, from one paragraph to the next.
class Paragraph {
public:
    /// True if it runs from the right.
    bool read(std::string_view text);

    [[nodiscard]] Character character(char32_t code) {
        Character& known = known_[code % known_.size()];
        return known.code == code ? known : known = look_up(code);
    }

    std::vector<Character> characters;
    std::vector<uint32_t> offsets;    ///< Of each character, and of the end.
    std::vector<FriBidiLevel> levels; ///< Odd where it runs from the right.

private:
    static Character look_up(char32_t code);
    bool find_levels();

    std::vector<Character> known_{4096};
    Owned<hb_buffer_t, hb_buffer_destroy> decoder_{hb_buffer_create()};
    std::vector<FriBidiCharType> types_;
    std::vector<FriBidiBracketType> brackets_;
};

} // namespace tenon::typesetter
