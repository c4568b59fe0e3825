// One font file: HarfBuzz shapes with it, and FreeType draws its glyphs.
#pragma once

#include <tenon/typesetter.h>

#include <freetype/freetype.h>
#include <hb.h>

#include <memory>
#include <span>
#include <string>
#include <vector>

namespace tenon::typesetter {

/// Owns an object of a C library.
template <class T, auto Destroy> struct Destroyer {
    void operator()(T* object) const { Destroy(object); }
};
template <class T, auto Destroy> using Owned = std::unique_ptr<T, Destroyer<T, Destroy>>;

inline constexpr char32_t replacement_mark = 0xFFFD;

class Face {
public:
    /// `bytes` must outlive it. Throws the cause and the mend.
    Face(FT_Library library, uint32_t id, std::string_view bytes);

    /// With the face in its high half. 0 if it has none.
    [[nodiscard]] uint32_t glyph_for(char32_t character) const;

    /// Appends glyphs in the order of the text, placed from its left end.
    void shape(std::string_view text, hb_script_t script, bool right_to_left,
               std::vector<tenon_glyph>& glyphs);

    /// Valid until the next call.
    tenon_glyph_image rasterise(uint32_t glyph, float pixels, float shift);

    [[nodiscard]] uint32_t id() const { return id_; }
    [[nodiscard]] hb_font_t* font() const { return font_.get(); }

    /// In ems, all positive.
    float ascent = 0;
    float descent = 0;
    float line_gap = 0;

private:
    uint32_t id_;
    Owned<FT_FaceRec, FT_Done_Face> outlines_;
    Owned<hb_font_t, hb_font_destroy> font_;
    Owned<hb_buffer_t, hb_buffer_destroy> buffer_{hb_buffer_create()};
    float em_ = 1; ///< The size of one of the font's units.
    float pixels_ = 0;
    std::vector<uint8_t> coverage_;
};

} // namespace tenon::typesetter
