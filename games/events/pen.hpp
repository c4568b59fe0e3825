// Boxes, and lines of capitals from a sheet of glyphs.
#pragma once

#include <tenon/canvas.hpp>

namespace events {

constexpr tenon::Color paper{16, 19, 30};
constexpr tenon::Color dim{44, 51, 74};
constexpr tenon::Color ink{200, 210, 232};
constexpr tenon::Color lit{40, 150, 128};

void box(tenon::Canvas& canvas, tenon::Vec2 corner, tenon::Vec2 size, tenon::Color color);

/// Glyphs are 8 pixels apart and 10 high. Those beyond ASCII show as question marks.
void print(tenon::Canvas& canvas, tenon::Vec2 corner, std::string_view text,
           tenon::Color color = ink);

} // namespace events
