#include "pairs.hpp"

#include <hb-ot.h>

#include <cmath>
#include <cstring>

namespace tenon::typesetter {
namespace {

using GlyphSet = Owned<hb_set_t, hb_set_destroy>;

/// The features that HarfBuzz applies to Latin text unasked.
constexpr std::array<hb_tag_t, 11> substitutions{HB_TAG('r', 'v', 'r', 'n'),
                                                 HB_TAG('l', 't', 'r', 'a'),
                                                 HB_TAG('l', 't', 'r', 'm'),
                                                 HB_TAG('r', 'a', 'n', 'd'),
                                                 HB_TAG('c', 'c', 'm', 'p'),
                                                 HB_TAG('r', 'l', 'i', 'g'),
                                                 HB_TAG('c', 'a', 'l', 't'),
                                                 HB_TAG('c', 'l', 'i', 'g'),
                                                 HB_TAG('l', 'i', 'g', 'a'),
                                                 HB_TAG('r', 'c', 'l', 't'),
                                                 HB_TAG_NONE};
constexpr std::array<hb_tag_t, 4> positionings{HB_TAG('k', 'e', 'r', 'n'),
                                               HB_TAG('d', 'i', 's', 't'),
                                               HB_TAG('c', 'u', 'r', 's'), HB_TAG_NONE};

bool is_same_place(float a, float b) {
    return std::abs(a - b) < 1e-5F;
}

} // namespace

Pairs::Pairs(Face& face) : face_(&face) {
    for (char letter = ' '; is_printable(letter); ++letter) {
        glyphs_[index(letter)] = face.glyph_for(static_cast<char32_t>(letter));
        complete_ = complete_ && glyph(letter) != 0;
    }
    note_rules(HB_OT_TAG_GSUB, substitutions.data());
    note_rules(HB_OT_TAG_GPOS, positionings.data());
}

// A rule that spans three or more letters cannot be seen in any pair, but each two neighbours that
// it spans are among the glyphs that it mentions.
void Pairs::note_rules(hb_tag_t table, const hb_tag_t* features) {
    hb_face_t* face = hb_font_get_face(face_->font());
    const GlyphSet lookups(hb_set_create());
    constexpr std::array<hb_tag_t, 3> scripts{HB_TAG('l', 'a', 't', 'n'), HB_OT_TAG_DEFAULT_SCRIPT,
                                              HB_TAG_NONE};
    hb_ot_layout_collect_lookups(face, table, scripts.data(), nullptr, features, lookups.get());
    for (hb_codepoint_t lookup = HB_SET_VALUE_INVALID; hb_set_next(lookups.get(), &lookup) != 0;) {
        const GlyphSet mentioned(hb_set_create());
        const GlyphSet context(hb_set_create());
        hb_ot_layout_lookup_collect_glyphs(face, table, lookup, context.get(), mentioned.get(),
                                           context.get(), nullptr);
        if (table == HB_OT_TAG_GPOS && hb_set_is_empty(context.get()) != 0) {
            continue;
        }
        if (letters_in(mentioned.get()).empty()) {
            continue; // It changes only other glyphs, such as accents.
        }
        hb_set_union(mentioned.get(), context.get());
        const std::string letters = letters_in(mentioned.get());
        for (const char letter : letters) {
            for (const char next : letters) {
                linked_[index(letter)].set(index(next));
            }
        }
    }
}

std::string Pairs::letters_in(const hb_set_t* glyphs) const {
    std::string letters;
    for (char letter = ' '; is_printable(letter); ++letter) {
        if (hb_set_has(glyphs, glyph(letter) & 0xFFFFU) != 0) {
            letters += letter;
        }
    }
    return letters;
}

float Pairs::ask(char letter, char next) {
    const float next_alone = next != 0 ? advance(next, 0) : 0;
    const std::array letters{letter, next};
    const std::string_view text(letters.data(), next != 0 ? 2 : 1);
    shaped_.clear();
    face_->shape(text, HB_SCRIPT_LATIN, false, shaped_);
    if (shaped_.size() != text.size() || next_alone < 0) {
        return not_simple;
    }
    const tenon_glyph& first = shaped_.front();
    const tenon_glyph& last = shaped_.back();
    if (first.id != glyph(letter) || last.id != glyph(text.back()) || first.shift.x != 0 ||
        first.shift.y != 0 || last.shift.y != 0) {
        return not_simple;
    }
    // An old font's kerning is shared between the two, as a shift of the second.
    const bool next_is_unchanged = is_same_place(last.advance - last.shift.x, next_alone);
    return next == 0 || next_is_unchanged ? first.advance + last.shift.x : not_simple;
}

bool Pairs::is_sum_of_pairs(std::string_view word) {
    for (size_t start = 0, end = 1; start < word.size(); start = end++) {
        while (end < word.size() && linked_[index(word[end - 1])][index(word[end])]) {
            ++end;
        }
        if (end - start > 2 && !is_plain(word.substr(start, end - start))) {
            return false;
        }
    }
    return true;
}

bool Pairs::is_plain(std::string_view stretch) {
    constexpr size_t most_remembered = 16384;
    uint64_t bytes = 0;
    if (stretch.size() > sizeof bytes) {
        return false;
    }
    std::memcpy(&bytes, stretch.data(), stretch.size());
    if (plain_.size() == most_remembered) {
        plain_.clear();
    }
    const auto [known, is_new] = plain_.try_emplace(bytes);
    if (is_new) {
        known->second = ask(stretch);
    }
    return known->second;
}

bool Pairs::ask(std::string_view stretch) {
    std::vector<tenon_glyph> whole;
    face_->shape(stretch, HB_SCRIPT_LATIN, false, whole);
    if (whole.size() != stretch.size()) {
        return false;
    }
    float x = 0;
    for (size_t i = 0; const tenon_glyph& placed : whole) {
        if (placed.id != glyph(stretch[i]) || placed.shift.y != 0 ||
            !is_same_place(placed.x + placed.shift.x, x)) {
            return false;
        }
        x += advance(stretch[i], i + 1 < stretch.size() ? stretch[i + 1] : '\0');
        ++i;
    }
    return is_same_place(whole.back().x + whole.back().advance, x);
}

} // namespace tenon::typesetter
