// Reading what the typesetter has laid out. Places are measured from the text's position.
#pragma once

#include "frame/plane.hpp"

#include <tenon/typesetter.h>

#include <span>
#include <string_view>

namespace tenon::canvas {

inline Vec2 size_of(const tenon_layout& layout, const tenon_text_style& style) {
    return Vec2{layout.width, layout.line_height * static_cast<float>(layout.line_count)} *
           std::max(style.size, 0.0F);
}

/// From the position to the top left of the box.
inline Vec2 to_corner(Vec2 size, const tenon_text_style& style) {
    return {-style.origin.x * (style.width > 0 ? style.width : size.x), -style.origin.y * size.y};
}

inline std::span<const tenon_glyph> glyphs_of(const tenon_layout& layout,
                                              const tenon_text_line& line) {
    return {layout.glyphs + line.first_glyph, line.glyph_count};
}

Rect caret_at(const tenon_layout& layout, std::string_view text, size_t offset,
              const tenon_text_style& style);
size_t offset_at(const tenon_layout& layout, std::string_view text, Vec2 point,
                 const tenon_text_style& style);

} // namespace tenon::canvas
