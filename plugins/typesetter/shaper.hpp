// From a paragraph to shaped pieces: words, cut where the face, script or direction changes.
#pragma once

#include "pairs.hpp"
#include "paragraph.hpp"
#include "support/text_cache.hpp"

namespace tenon::typesetter {

/// A face, and what is kept with it.
struct Font {
    Font(FT_Library library, uint32_t id, std::string_view bytes) : face(library, id, bytes) {}

    Face face;
    Pairs pairs{face};
};

struct Piece {
    uint32_t first_glyph, glyph_count;
    uint32_t offset; ///< Of its first byte.
    float left;      ///< Of its glyphs, before they are put in a line.
    float width;
    float space;        ///< The part of the width that is spaces at its end.
    FriBidiLevel level; ///< Odd if it runs from the right.
    bool ends_word;     ///< Whether a line may break after it.
};

class Shaper {
public:
    /// Replaces `pieces` and appends to `glyphs`, both in the order of the text. The paragraph
    /// starts at byte `offset`. True if it runs from the right.
    bool shape(std::string_view paragraph, uint32_t offset, std::span<Font* const> fonts);

    /// Starts a passage, with no glyphs.
    void restart() {
        glyphs.clear();
        words_.trim();
    }

    /// After a face has closed.
    void forget() { words_.clear(); }

    std::vector<Piece> pieces;
    std::vector<tenon_glyph> glyphs;

private:
    struct Form {
        uint32_t face;
        hb_script_t script;
        int32_t level;

        bool operator==(const Form&) const = default;
    };

    void shape_ascii(std::string_view paragraph, uint32_t offset, Font& font);
    bool shape_unicode(std::string_view paragraph, uint32_t offset, std::span<Font* const> fonts);
    bool append_from_pairs(std::string_view word, char next, uint32_t offset, Pairs& pairs);
    void append_shaped(std::string_view word, uint32_t offset, Font& font, const Form& form);
    void end_piece(std::string_view word, uint32_t offset, int32_t level, bool ends_word);

    TextCache<Form, bool, tenon_glyph> words_{32768};
    uint32_t piece_start_ = 0;
    Paragraph paragraph_;
};

} // namespace tenon::typesetter
