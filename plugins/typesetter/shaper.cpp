#include "shaper.hpp"

#include <utility>

namespace tenon::typesetter {
namespace {

constexpr float spaces_a_tab = 4;

/// The last font draws the replacement mark for what none has.
Font* font_for(const Character& character, std::span<Font* const> fonts, Font* current) {
    const char32_t code = character.code;
    if (current != nullptr && character.clings() &&
        (current->face.glyph_for(code) != 0 || code >= 0x200B)) {
        return current;
    }
    return *std::find_if(fonts.begin(), fonts.end() - 1, [&](const Font* font) {
        return font->face.glyph_for(is_blank(code) ? ' ' : code) != 0;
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
                   may_break(paragraph_.character(static_cast<char32_t>(before)),
                             paragraph_.character(static_cast<char32_t>(after)));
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
    const bool right_to_left = paragraph_.read(paragraph);
    const std::span<const Character> characters = paragraph_.characters;
    const std::span<const uint32_t> offsets = paragraph_.offsets;
    const std::span<const FriBidiLevel> levels = paragraph_.levels;
    Font* font = nullptr;
    hb_script_t script = HB_SCRIPT_LATIN;
    for (size_t start = 0, end = 1; start < characters.size(); start = end++) {
        font = font_for(characters[start], fonts, font);
        hb_script_t own = characters[start].script;
        bool ends_word = true;
        for (; end < characters.size(); ++end) {
            const Character& before = characters[end - 1];
            const Character& next = characters[end];
            ends_word = may_break(before, next);
            if (ends_word || before.code == '\t' || next.code == '\t' ||
                levels[end] != levels[start] ||
                (own != HB_SCRIPT_INVALID && next.script != HB_SCRIPT_INVALID &&
                 next.script != own) ||
                (fonts.size() > 1 && font_for(next, fonts, font) != font)) {
                break;
            }
            own = next.script != HB_SCRIPT_INVALID ? next.script : own;
        }
        script = own != HB_SCRIPT_INVALID ? own : script;

        const uint32_t at = offset + offsets[start];
        const std::string_view word =
            paragraph.substr(offsets[start], offsets[end] - offsets[start]);
        const Form form{font->face.id(), script, levels[start] % 2};
        if (word == "\t") {
            append_shaped(" ", at, *font, form);
            glyphs.back().advance *= spaces_a_tab;
        } else if (form.level != 0 || !font->pairs.complete() ||
                   !std::ranges::all_of(word, is_printable) ||
                   !append_from_pairs(word, 0, at, font->pairs)) {
            append_shaped(word, at, *font, form);
        }
        end_piece(word, at, levels[start], ends_word || end == characters.size());
    }
    return right_to_left;
}

bool Shaper::append_from_pairs(std::string_view word, char next, uint32_t offset, Pairs& pairs) {
    if (!pairs.is_sum_of_pairs(word)) {
        return false;
    }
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
