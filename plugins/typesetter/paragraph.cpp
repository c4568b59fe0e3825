#include "paragraph.hpp"

#include <tenon/error.hpp>

#include <algorithm>

namespace tenon::typesetter {
namespace {

/// Chinese and Japanese, which have no spaces.
bool is_ideographic(char32_t code) {
    return (code >= 0x2E80 && code < 0xA4D0) || (code >= 0xF900 && code < 0xFB00) ||
           (code >= 0xFF00 && code < 0xFFA0) || (code >= 0x20000 && code < 0x40000);
}

} // namespace

bool may_break(const Character& before, const Character& after) {
    constexpr char32_t zero_width_space = 0x200B;
    const char32_t code = before.code;
    if (is_blank(code) || is_blank(after.code)) {
        return !is_blank(after.code);
    }
    if (code == '-' || code == 0x2013 || code == 0x2014 || code == zero_width_space) {
        return after.code >= 'A' && after.category != HB_UNICODE_GENERAL_CATEGORY_MATH_SYMBOL;
    }
    return (is_ideographic(code) || is_ideographic(after.code)) && !after.clings() &&
           before.category != HB_UNICODE_GENERAL_CATEGORY_OPEN_PUNCTUATION &&
           after.category != HB_UNICODE_GENERAL_CATEGORY_CLOSE_PUNCTUATION &&
           after.category != HB_UNICODE_GENERAL_CATEGORY_OTHER_PUNCTUATION;
}

// HarfBuzz gives the replacement mark for each byte that is not UTF-8.
bool Paragraph::read(std::string_view text) {
    hb_buffer_clear_contents(decoder_.get());
    hb_buffer_add_utf8(decoder_.get(), text.data(), static_cast<int>(text.size()), 0, -1);
    unsigned count = 0;
    const hb_glyph_info_t* decoded = hb_buffer_get_glyph_infos(decoder_.get(), &count);
    characters.resize(count);
    offsets.resize(count + 1);
    for (unsigned i = 0; i < count; ++i) {
        characters[i] = character(decoded[i].codepoint);
        offsets[i] = decoded[i].cluster;
    }
    offsets.back() = static_cast<uint32_t>(text.size());
    return find_levels();
}

Character Paragraph::look_up(char32_t code) {
    hb_unicode_funcs_t* unicode = hb_unicode_funcs_get_default();
    const hb_script_t script = hb_unicode_script(unicode, code);
    const bool shared =
        script == HB_SCRIPT_COMMON || script == HB_SCRIPT_INHERITED || script == HB_SCRIPT_UNKNOWN;
    const FriBidiCharType type = fribidi_get_bidi_type(code);
    return {code, shared ? HB_SCRIPT_INVALID : script, hb_unicode_general_category(unicode, code),
            type, type == FRIBIDI_TYPE_ON ? fribidi_get_bracket(code) : FRIBIDI_NO_BRACKET};
}

bool Paragraph::find_levels() {
    const size_t count = characters.size();
    levels.assign(count, 0);
    if (std::ranges::none_of(characters, [](const Character& character) {
            return (character.type & FRIBIDI_MASK_RTL) != 0;
        })) {
        return false;
    }
    types_.resize(count);
    brackets_.resize(count);
    std::ranges::transform(characters, types_.begin(), &Character::type);
    std::ranges::transform(characters, brackets_.begin(), &Character::bracket);
    FriBidiParType direction = FRIBIDI_PAR_ON;
    if (fribidi_get_par_embedding_levels_ex(types_.data(), brackets_.data(),
                                            static_cast<FriBidiStrIndex>(count), &direction,
                                            levels.data()) == 0) {
        throw Error("there is no memory to find a text's directions.");
    }
    return direction == FRIBIDI_PAR_RTL;
}

} // namespace tenon::typesetter
