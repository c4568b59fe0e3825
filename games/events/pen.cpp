#include "pen.hpp"

namespace events {
namespace {

/// The sheet has the characters from ' ' to '`' in a row, and then one solid cell.
tenon::Rect cell(int index) {
    return {4 * index, 0, 3, 5};
}

constexpr int solid = '`' - ' ' + 1;

} // namespace

void box(tenon::Canvas& canvas, tenon::Vec2 corner, tenon::Vec2 size, tenon::Color color) {
    canvas.image("glyphs.png", corner,
                 {.scale = size, .tint = color, .source = {4 * solid, 0, 1, 1}});
}

void print(tenon::Canvas& canvas, tenon::Vec2 corner, std::string_view text, tenon::Color color) {
    for (const char byte : text) {
        if (const bool continues_a_character = (byte & 0xC0) == 0x80; continues_a_character) {
            continue;
        }
        const int capital = byte >= 'a' && byte <= 'z' ? byte - 'a' + 'A' : byte;
        const int shown = capital >= ' ' && capital <= '`' ? capital : '?';
        canvas.image("glyphs.png", corner,
                     {.scale = {2, 2}, .tint = color, .source = cell(shown - ' ')});
        corner.x += 8;
    }
}

} // namespace events
