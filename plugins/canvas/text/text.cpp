#include "text/text.hpp"

#include "text/layout.hpp"

#include <tenon/sprite.h>

namespace tenon::canvas {
namespace {

/// Larger text is drawn from glyphs of this size.
constexpr float most_pixels_an_em = 512;

/// Larger glyphs show no gain from being placed between pixels.
constexpr float most_pixels_for_quarters = 40;

/// How a text meets the pixels of its surface.
struct Lens {
    Glyphs::Strike strike;
    Vec2 unit;    ///< The size of one of the strike's pixels, before the pen's transform.
    bool on_grid; ///< Whether that is exactly a pixel of the surface.
};

/// Round zooms get glyphs of their exact size. Others share sizes a quarter of a doubling apart,
/// so that a camera that zooms does not make new glyphs each frame.
Lens lens_of(const Pen& pen, float size) {
    const Transform& transform = pen.manner().transform;
    const Vec2 density = pen.surface().density;
    const float zoom = transform.x.x;
    const bool upright = transform.x.y == 0 && transform.y == Vec2{0, zoom} && zoom > 0;
    const bool on_grid = upright && (zoom == 1 || 4 * zoom == std::floor(4 * zoom)) &&
                         size * zoom * density.y <= most_pixels_an_em;
    const float stepped =
        on_grid
            ? zoom
            : std::exp2(std::ceil(2 * std::log2(std::abs(transform.determinant())) - 0.01F) / 4);
    const float pixels = std::fmax(std::fmin(size * stepped * density.y, most_pixels_an_em), 1.0F);
    const Glyphs::Strike strike{static_cast<uint16_t>(std::lrint(16 * pixels)),
                                !on_grid || pen.surface().kind == Surface::Kind::Batch};
    const float unit = size / pixels;
    return {strike,
            on_grid ? Vec2{1 / (zoom * density.x), 1 / (zoom * density.y)} : Vec2{unit, unit},
            on_grid};
}

/// The nearest point that the pen puts on a corner of a pixel.
Vec2 snapped(const Pen& pen, Vec2 point, Vec2 unit) {
    const Transform& transform = pen.manner().transform;
    const Vec2 shift = transform.origin / transform.x.x;
    const Vec2 moved = point + shift;
    return Vec2{std::floor(moved.x / unit.x + 0.5F) * unit.x,
                std::floor(moved.y / unit.y + 0.5F) * unit.y} -
           shift;
}

} // namespace

void Text::draw(Pen& pen, std::string_view text, Vec2 position, const tenon_text_style& style) {
    if (text.empty() || !(style.size > 0)) {
        return;
    }
    const auto [strike, unit, on_grid] = lens_of(pen, style.size);
    const auto [summary, glyphs] = set(text, style, strike);
    Vec2 corner = position + to_corner(summary.size, style);
    corner = on_grid ? snapped(pen, corner, unit) : corner;
    const Bounds box{corner, corner + Vec2{std::max(summary.size.x, style.width), summary.size.y}};
    const bool hidden =
        !box.widened(2 * style.size).after(pen.manner().transform).meets(pen.manner().clip);
    if (glyphs.empty() || (hidden && pen.surface().kind != Surface::Kind::None)) {
        return;
    }

    const uint32_t tint = tenon_tint(style.color);
    if (summary.compact && unit == Vec2{1, 1} && !pen.prefers_general(glyphs.size())) {
        std::ranges::transform(glyphs, pen.claim_compact(glyphs.size()).begin(),
                               [&](const tenon_compact_sprite& glyph) {
                                   return tenon_compact_sprite{
                                       corner.x + glyph.x, corner.y + glyph.y, tint, glyph.pose};
                               });
        return;
    }
    std::ranges::transform(glyphs, pen.claim_general(glyphs.size()).begin(),
                           [&, scale = unit](const tenon_compact_sprite& glyph) {
                               return tenon_general_sprite{corner.x + glyph.x * scale.x,
                                                           corner.y + glyph.y * scale.y,
                                                           tint,
                                                           glyph.pose,
                                                           scale.x,
                                                           scale.y,
                                                           0,
                                                           0,
                                                           {}};
                           });
}

Vec2 Text::measure(std::string_view text, const tenon_text_style& style) {
    return set(text, style, {}).summary.size;
}

void Text::trim() {
    if (glyphs_.trim()) {
        cache_.clear();
    }
}

void Text::forget() {
    glyphs_.clear();
    cache_.clear();
}

Text::Cache::Found Text::set(std::string_view text, const tenon_text_style& style,
                             Glyphs::Strike strike) {
    const Key key{style.font.id, style.align, style.size, style.width, style.line_spacing, strike};
    return cache_.get(key, text, [&](std::vector<tenon_compact_sprite>& sprites) {
        const tenon_layout layout = fonts_->lay_out(text, style);
        return Summary{size_of(layout, style),
                       strike.sixteenths == 0 || place(layout, strike, sprites)};
    });
}

bool Text::place(const tenon_layout& layout, Glyphs::Strike strike,
                 std::vector<tenon_compact_sprite>& sprites) {
    glyphs_.prepare();
    const float pixels = static_cast<float>(strike.sixteenths) / 16;
    const bool fine = pixels <= most_pixels_for_quarters;
    // Adding this rounds a float to the whole number in its last place, without a call.
    constexpr float rounder = 12582912;
    uint32_t regions = 0;
    for (uint32_t row = 0; row < layout.line_count; ++row) {
        const float baseline =
            (layout.baseline + layout.line_height * static_cast<float>(row)) * pixels;
        for (const tenon_glyph& glyph : glyphs_of(layout, layout.lines[row])) {
            const float x = (glyph.x + glyph.shift.x) * pixels;
            const float whole = (fine ? x - 0.375F : x) + rounder - rounder;
            const uint32_t quarters =
                fine ? std::min(static_cast<uint32_t>(static_cast<int32_t>(4 * (x - whole) + 0.5F)),
                                3U)
                     : 0;
            const auto [region, left, top] = glyphs_.get(glyph.id, strike, quarters);
            if (region != 0) {
                const float y = baseline + glyph.shift.y * pixels + rounder - rounder;
                sprites.push_back(
                    {whole + static_cast<float>(left), y + static_cast<float>(top), 0, region});
                regions |= region;
            }
        }
    }
    return regions < TENON_COMPACT_CENTRED;
}

} // namespace tenon::canvas
