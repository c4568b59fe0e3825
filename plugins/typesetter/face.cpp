#include "face.hpp"

#include <tenon/error.hpp>

#include <freetype/ftoutln.h>

#include <algorithm>
#include <cmath>
#include <utility>

namespace tenon::typesetter {
namespace {

/// Hinting sharpens small text, and only bends larger.
constexpr float most_hinted_pixels = 40;

/// Of a glyph's image. A font that asks for more is broken.
constexpr unsigned longest_glyph_side = 4096;

} // namespace

Face::Face(FT_Library library, uint32_t id, std::string_view bytes) : id_(id) {
    const Owned<hb_blob_t, hb_blob_destroy> blob(
        hb_blob_create(bytes.data(), static_cast<unsigned>(bytes.size()), HB_MEMORY_MODE_READONLY,
                       nullptr, nullptr));
    const Owned<hb_face_t, hb_face_destroy> face(hb_face_create(blob.get(), 0));
    FT_Face opened = nullptr;
    FT_New_Memory_Face(library, reinterpret_cast<const FT_Byte*>(bytes.data()),
                       static_cast<FT_Long>(bytes.size()), 0, &opened);
    outlines_.reset(opened);
    if (opened == nullptr || hb_face_get_glyph_count(face.get()) == 0) {
        throw Error("it is damaged, or is not a TTF or OTF font. Convert it to one, and copy it as "
                    "binary");
    }
    if (!FT_IS_SCALABLE(opened)) {
        throw Error("it has no outlines, so it is cut short or has only bitmaps. Use a font with "
                    "outlines");
    }
    font_.reset(hb_font_create(face.get()));
    em_ = 1 / static_cast<float>(hb_face_get_upem(face.get()));

    hb_font_extents_t extents{};
    hb_font_get_extents_for_direction(font(), HB_DIRECTION_LTR, &extents);
    ascent = static_cast<float>(extents.ascender) * em_;
    descent = static_cast<float>(-extents.descender) * em_;
    line_gap = static_cast<float>(extents.line_gap) * em_;
    hb_buffer_set_not_found_glyph(buffer_.get(), glyph_for(replacement_mark) & 0xFFFFU);
}

uint32_t Face::glyph_for(char32_t character) const {
    hb_codepoint_t glyph = 0;
    hb_font_get_nominal_glyph(font(), character, &glyph);
    return glyph != 0 ? id_ << 16U | glyph : 0;
}

void Face::shape(std::string_view text, hb_script_t script, bool right_to_left,
                 std::vector<tenon_glyph>& glyphs) {
    hb_buffer_t* buffer = buffer_.get();
    hb_buffer_clear_contents(buffer);
    hb_buffer_set_direction(buffer, right_to_left ? HB_DIRECTION_RTL : HB_DIRECTION_LTR);
    hb_buffer_set_script(buffer, script);
    hb_buffer_add_utf8(buffer, text.data(), static_cast<int>(text.size()), 0, -1);
    hb_shape(font(), buffer, nullptr, 0);

    unsigned count = 0;
    const hb_glyph_info_t* infos = hb_buffer_get_glyph_infos(buffer, &count);
    const hb_glyph_position_t* places = hb_buffer_get_glyph_positions(buffer, nullptr);
    const auto ems = [&](int64_t units) { return static_cast<float>(units) * em_; };
    int64_t x = 0;
    for (unsigned i = 0; i < count; ++i) {
        glyphs.push_back({id_ << 16U | (infos[i].codepoint & 0xFFFFU),
                          infos[i].cluster,
                          ems(x),
                          ems(places[i].x_advance),
                          {ems(places[i].x_offset), ems(-int64_t{places[i].y_offset})},
                          right_to_left ? 1U : 0U});
        x += places[i].x_advance;
    }
    if (right_to_left) {
        std::reverse(glyphs.end() - count, glyphs.end());
    }
}

// A glyph that is damaged is left blank: the rest of its font may be sound.
tenon_glyph_image Face::rasterise(uint32_t glyph, float pixels, float shift) {
    FT_Face face = outlines_.get();
    if (std::exchange(pixels_, pixels) != pixels) {
        FT_Set_Char_Size(face, 0, std::lround(64 * pixels), 72, 72);
    }
    const FT_Int32 hinting =
        pixels <= most_hinted_pixels ? FT_LOAD_TARGET_LIGHT : FT_LOAD_NO_HINTING;
    if (FT_Load_Glyph(face, glyph & 0xFFFFU, FT_LOAD_NO_BITMAP | hinting) != 0 ||
        std::max(face->glyph->bitmap.width, face->glyph->bitmap.rows) > longest_glyph_side) {
        return {};
    }
    FT_Outline_Translate(&face->glyph->outline, std::lround(64 * shift), 0);
    if (FT_Render_Glyph(face->glyph, FT_RENDER_MODE_NORMAL) != 0) {
        return {};
    }
    const FT_Bitmap& bitmap = face->glyph->bitmap;
    coverage_.clear();
    for (unsigned y = 0; y < bitmap.rows; ++y) {
        const uint8_t* row = bitmap.buffer + ptrdiff_t{bitmap.pitch} * y;
        coverage_.insert(coverage_.end(), row, row + bitmap.width);
    }
    return {coverage_.data(),
            {face->glyph->bitmap_left, -face->glyph->bitmap_top, static_cast<int32_t>(bitmap.width),
             static_cast<int32_t>(bitmap.rows)}};
}

} // namespace tenon::typesetter
