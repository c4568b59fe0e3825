// Drawing and measuring text. A text that was seen lately is copied from a cache.
#pragma once

#include "frame/pen.hpp"
#include "support/text_cache.hpp"
#include "text/glyphs.hpp"

namespace tenon::canvas {

class Text {
public:
    Text(Atlas& atlas, Fonts& fonts, bool linear) : fonts_(&fonts), glyphs_(atlas, fonts, linear) {}

    void draw(Pen& pen, std::string_view text, Vec2 position, const tenon_text_style& style);
    Vec2 measure(std::string_view text, const tenon_text_style& style);

    /// At the end of a frame, keeps the glyphs and the cache within their bounds.
    void trim();

    /// After a font has changed or ended.
    void forget();

private:
    struct Key {
        uint32_t font, align;
        float size, width, line_spacing;
        Glyphs::Strike strike; ///< Zero for a text that is only measured.

        bool operator==(const Key&) const = default;
    };

    struct Summary {
        Vec2 size;
        bool compact; ///< Whether each glyph's region fits a compact sprite.
    };

    /// A glyph's top left corner, in the strike's pixels from that of the box.
    using Cache = TextCache<Key, Summary, tenon_compact_sprite>;

    Cache::Found set(std::string_view text, const tenon_text_style& style, Glyphs::Strike strike);
    bool place(const tenon_layout& layout, Glyphs::Strike strike,
               std::vector<tenon_compact_sprite>& sprites);

    Fonts* fonts_;
    Glyphs glyphs_;
    Cache cache_{65536};
};

} // namespace tenon::canvas
