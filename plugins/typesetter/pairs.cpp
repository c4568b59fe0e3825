#include "pairs.hpp"

#include <hb-ot.h>

#include <cmath>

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
        hb_set_union(mentioned.get(), context.get());
        std::string letters;
        for (char letter = ' '; is_printable(letter); ++letter) {
            if (hb_set_has(mentioned.get(), glyph(letter) & 0xFFFFU) != 0) {
                letters += letter;
            }
        }
        for (const char letter : letters) {
            for (const char next : letters) {
                advances_[index(letter)][index(next)] = not_simple;
            }
        }
    }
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
    const bool next_is_unchanged = std::abs(last.advance - last.shift.x - next_alone) < 1e-5F;
    return next == 0 || next_is_unchanged ? first.advance + last.shift.x : not_simple;
}

} // namespace tenon::typesetter
