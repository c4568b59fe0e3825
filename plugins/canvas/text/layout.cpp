#include "text/layout.hpp"

#include <tenon/plain_text.hpp>

namespace tenon::canvas {
namespace {

/// Calls `visit(offset, x)` for each place of a caret in a line, in ems. The characters of a
/// ligature share its width.
template <class Visit>
void for_each_stop(std::string_view text, const tenon_layout& layout, const tenon_text_line& line,
                   Visit&& visit) {
    const std::span glyphs = glyphs_of(layout, line);
    float after = line.start;
    for (size_t first = 0, end = 0; first < glyphs.size(); first = end) {
        const tenon_glyph& glyph = glyphs[first];
        Bounds span;
        for (; end < glyphs.size() && glyphs[end].offset == glyph.offset; ++end) {
            span.add({{glyphs[end].x, 0}, {glyphs[end].x + glyphs[end].advance, 0}});
        }
        const size_t limit = end < glyphs.size() ? glyphs[end].offset : line.end;
        const std::string_view bytes = text.substr(glyph.offset, limit - glyph.offset);
        const bool ligature = end == first + 1 && std::ranges::all_of(bytes, starts_character);
        const size_t stops = ligature ? bytes.size() : 1;
        const float from = glyph.right_to_left != 0 ? span.high.x : span.low.x;
        after = glyph.right_to_left != 0 ? span.low.x : span.high.x;
        for (size_t i = 0; i < stops; ++i) {
            visit(glyph.offset + i,
                  std::lerp(from, after, static_cast<float>(i) / static_cast<float>(stops)));
        }
    }
    visit(line.end, after);
}

} // namespace

Rect caret_at(const tenon_layout& layout, std::string_view text, size_t offset,
              const tenon_text_style& style) {
    const std::span lines(layout.lines, layout.line_count);
    const auto line = std::ranges::upper_bound(lines, offset, {}, &tenon_text_line::offset) - 1;
    float x = line->start;
    for_each_stop(text, layout, *line,
                  [&](size_t stop, float stop_x) { x = stop <= offset ? stop_x : x; });
    const Vec2 top{x, layout.line_height * static_cast<float>(line - lines.begin())};
    return Rect::at(top * style.size + to_corner(size_of(layout, style), style),
                    {0, layout.line_height * style.size});
}

size_t offset_at(const tenon_layout& layout, std::string_view text, Vec2 point,
                 const tenon_text_style& style) {
    const Vec2 ems = (point - to_corner(size_of(layout, style), style)) / style.size;
    const auto row = static_cast<size_t>(std::fmax(
        std::fmin(ems.y / layout.line_height, static_cast<float>(layout.line_count - 1)), 0.0F));
    const tenon_text_line& line = layout.lines[row];
    // The end of a line that was wrapped is the start of the next.
    const bool wrapped = row + 1 < layout.line_count && layout.lines[row + 1].offset == line.end;
    size_t nearest = line.offset;
    float distance = Bounds::huge;
    for_each_stop(text, layout, line, [&](size_t stop, float x) {
        if (std::abs(x - ems.x) < distance && !(wrapped && stop == line.end)) {
            distance = std::abs(x - ems.x);
            nearest = stop;
        }
    });
    return nearest;
}

} // namespace tenon::canvas
