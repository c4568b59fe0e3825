#include "shaper.hpp"

#include <tenon/error.hpp>

#include <utility>

namespace tenon::typesetter {
namespace {

constexpr float spaces_a_tab = 4;

bool is_blank(char32_t character) {
    return character == ' ' || character == '\t';
}

/// Chinese and Japanese, which have no spaces.
bool is_ideographic(char32_t character) {
    return (character >= 0x2E80 && character < 0xA4D0) ||
           (character >= 0xF900 && character < 0xFB00) ||
           (character >= 0xFF00 && character < 0xFFA0) ||
           (character >= 0x20000 && character < 0x40000);
}

hb_unicode_general_category_t category_of(char32_t character) {
    return hb_unicode_general_category(hb_unicode_funcs_get_default(), character);
}

/// Marks, joiners and variation selectors.
bool clings(char32_t character) {
    const auto category = category_of(character);
    return category == HB_UNICODE_GENERAL_CATEGORY_NON_SPACING_MARK ||
           category == HB_UNICODE_GENERAL_CATEGORY_SPACING_MARK ||
           category == HB_UNICODE_GENERAL_CATEGORY_ENCLOSING_MARK ||
           category == HB_UNICODE_GENERAL_CATEGORY_FORMAT;
}

/// The common cases of Unicode's line breaking.
bool may_break(char32_t before, char32_t after) {
    constexpr char32_t zero_width_space = 0x200B;
    if (is_blank(before) || is_blank(after)) {
        return !is_blank(after);
    }
    if (before == '-' || before == 0x2013 || before == 0x2014 || before == zero_width_space) {
        return after >= 'A' && category_of(after) != HB_UNICODE_GENERAL_CATEGORY_MATH_SYMBOL;
    }
    return (is_ideographic(before) || is_ideographic(after)) && !clings(after) &&
           category_of(before) != HB_UNICODE_GENERAL_CATEGORY_OPEN_PUNCTUATION &&
           category_of(after) != HB_UNICODE_GENERAL_CATEGORY_CLOSE_PUNCTUATION &&
           category_of(after) != HB_UNICODE_GENERAL_CATEGORY_OTHER_PUNCTUATION;
}

/// `otherwise` for a character that all scripts share.
hb_script_t script_of(char32_t character, hb_script_t otherwise) {
    const hb_script_t script = hb_unicode_script(hb_unicode_funcs_get_default(), character);
    const bool shared =
        script == HB_SCRIPT_COMMON || script == HB_SCRIPT_INHERITED || script == HB_SCRIPT_UNKNOWN;
    return shared ? otherwise : script;
}

/// The last font draws the replacement mark for what none has.
Font* font_for(char32_t character, std::span<Font* const> fonts, Font* current) {
    if (current != nullptr && clings(character) &&
        (current->face.glyph_for(character) != 0 || character >= 0x200B)) {
        return current;
    }
    return *std::find_if(fonts.begin(), fonts.end() - 1, [&](const Font* font) {
        return font->face.glyph_for(is_blank(character) ? ' ' : character) != 0;
    });
}

} // namespace

bool Shaper::shape(std::string_view paragraph, uint32_t offset, std::span<Font* const> fonts) {
    pieces.clear();
    piece_start_ = static_cast<uint32_t>(glyphs.size());
    if (fonts[0]->pairs.complete() &&
        std::ranges::all_of(paragraph, [](char byte) { return is_printable(byte); })) {
        shape_ascii(paragraph, offset, *fonts[0]);
        return false;
    }
    return shape_unicode(paragraph, offset, fonts);
}

void Shaper::shape_ascii(std::string_view paragraph, uint32_t offset, Font& font) {
    for (uint32_t start = 0, end = 1; start < paragraph.size(); start = end++) {
        const auto breaks = [&](char before, char after) {
            return (before == ' ' || before == '-') &&
                   may_break(static_cast<char32_t>(before), static_cast<char32_t>(after));
        };
        while (end < paragraph.size() && !breaks(paragraph[end - 1], paragraph[end])) {
            ++end;
        }
        const std::string_view word = paragraph.substr(start, end - start);
        const char next = end < paragraph.size() ? paragraph[end] : '\0';
        if (!append_from_pairs(word, next, offset + start, font.pairs)) {
            append_shaped(word, offset + start, font, {font.face.id(), HB_SCRIPT_LATIN, 0});
            if (const float kerned = font.pairs.advance(word.back(), next); kerned > 0) {
                glyphs.back().advance += kerned - font.pairs.advance(word.back(), 0);
            }
        }
        end_piece(word, offset + start, 0, true);
    }
}

bool Shaper::shape_unicode(std::string_view paragraph, uint32_t offset,
                           std::span<Font* const> fonts) {
    decode(paragraph);
    const bool right_to_left = find_levels();
    Font* font = nullptr;
    hb_script_t script = HB_SCRIPT_LATIN;
    for (size_t start = 0, end = 1; start < characters_.size(); start = end++) {
        font = font_for(characters_[start], fonts, font);
        hb_script_t own = script_of(characters_[start], HB_SCRIPT_INVALID);
        bool ends_word = true;
        for (; end < characters_.size(); ++end) {
            const char32_t before = characters_[end - 1];
            const char32_t next = characters_[end];
            ends_word = may_break(before, next);
            if (ends_word || before == '\t' || next == '\t' || levels_[end] != levels_[start] ||
                (own != HB_SCRIPT_INVALID && script_of(next, own) != own) ||
                font_for(next, fonts, font) != font) {
                break;
            }
            own = script_of(next, own);
        }
        script = own != HB_SCRIPT_INVALID ? own : script;

        const uint32_t at = offset + offsets_[start];
        const std::string_view word =
            paragraph.substr(offsets_[start], offsets_[end] - offsets_[start]);
        const Form form{font->face.id(), script, levels_[start] % 2};
        if (word == "\t") {
            append_shaped(" ", at, *font, form);
            glyphs.back().advance *= spaces_a_tab;
        } else if (form.level != 0 || !font->pairs.complete() ||
                   !std::ranges::all_of(word, is_printable) ||
                   !append_from_pairs(word, 0, at, font->pairs)) {
            append_shaped(word, at, *font, form);
        }
        end_piece(word, at, levels_[start], ends_word || end == characters_.size());
    }
    return right_to_left;
}

// HarfBuzz gives the replacement mark for each byte that is not UTF-8.
void Shaper::decode(std::string_view paragraph) {
    hb_buffer_clear_contents(decoder_.get());
    hb_buffer_add_utf8(decoder_.get(), paragraph.data(), static_cast<int>(paragraph.size()), 0, -1);
    unsigned count = 0;
    const hb_glyph_info_t* decoded = hb_buffer_get_glyph_infos(decoder_.get(), &count);
    characters_.clear();
    offsets_.clear();
    for (const hb_glyph_info_t& character : std::span(decoded, count)) {
        characters_.push_back(character.codepoint);
        offsets_.push_back(character.cluster);
    }
    offsets_.push_back(static_cast<uint32_t>(paragraph.size()));
}

bool Shaper::find_levels() {
    constexpr FriBidiChar first_right_to_left = 0x590;
    const size_t count = characters_.size();
    levels_.assign(count, 0);
    if (std::ranges::all_of(characters_, [](FriBidiChar c) { return c < first_right_to_left; })) {
        return false;
    }
    const auto length = static_cast<FriBidiStrIndex>(count);
    types_.resize(count);
    brackets_.resize(count);
    fribidi_get_bidi_types(characters_.data(), length, types_.data());
    fribidi_get_bracket_types(characters_.data(), length, types_.data(), brackets_.data());
    FriBidiParType direction = FRIBIDI_PAR_ON;
    if (fribidi_get_par_embedding_levels_ex(types_.data(), brackets_.data(), length, &direction,
                                            levels_.data()) == 0) {
        throw Error("there is no memory to find a text's directions.");
    }
    return direction == FRIBIDI_PAR_RTL;
}

bool Shaper::append_from_pairs(std::string_view word, char next, uint32_t offset, Pairs& pairs) {
    float x = 0;
    for (uint32_t i = 0; i < word.size(); ++i) {
        const float advance = pairs.advance(word[i], i + 1 < word.size() ? word[i + 1] : next);
        if (advance < 0) {
            glyphs.resize(piece_start_);
            return false;
        }
        glyphs.push_back({pairs.glyph(word[i]), offset + i, x, advance, {0, 0}, 0});
        x += advance;
    }
    return true;
}

void Shaper::append_shaped(std::string_view word, uint32_t offset, Font& font, const Form& form) {
    const auto shape_word = [&](std::vector<tenon_glyph>& shaped) {
        font.face.shape(word, form.script, form.level != 0, shaped);
        return true;
    };
    for (tenon_glyph glyph : words_.get(form, word, shape_word).items) {
        glyph.offset += offset;
        glyphs.push_back(glyph);
    }
}

void Shaper::end_piece(std::string_view word, uint32_t offset, int32_t level, bool ends_word) {
    const auto end = static_cast<uint32_t>(glyphs.size());
    const uint32_t first = std::exchange(piece_start_, end);
    if (first == end) {
        return;
    }
    float space = 0;
    for (uint32_t i = end;
         i > first && is_blank(static_cast<uint8_t>(word[glyphs[i - 1].offset - offset])); --i) {
        space += glyphs[i - 1].advance;
    }
    const tenon_glyph& rightmost = glyphs[level % 2 != 0 ? first : end - 1];
    pieces.push_back({first, end - first, offset, 0, rightmost.x + rightmost.advance, space,
                      static_cast<FriBidiLevel>(level), ends_word});
}

} // namespace tenon::typesetter
