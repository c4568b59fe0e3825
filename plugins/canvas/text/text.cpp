#include "text/text.hpp"

#include "text/layout.hpp"

#include <tenon/sprite.h>

#include <bit>

namespace tenon::canvas {
namespace {

/// Larger text is drawn from glyphs of this size.
constexpr float most_pixels_an_em = 512;

/// Larger glyphs show no gain from being placed between pixels.
constexpr float most_pixels_for_quarters = 40;

/// To the nearest, or for a number out of range to any that is safe to add to and quadruple.
int32_t rounded(float number) {
    // Adding 1.5 * 2^52 leaves the whole number in the low bits.
    const auto bits = std::bit_cast<uint64_t>(static_cast<double>(number) + 6755399441055744.0);
    return static_cast<int32_t>(bits << 4U) >> 4;
}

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
    const float pixels = std::max(1.0F, std::min(size * stepped * density.y, most_pixels_an_em));
    const Glyphs::Strike strike{static_cast<uint16_t>(rounded(16 * pixels)),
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

/// Leaves out a text that the clip hides, and the hidden lines of a long one.
std::span<const tenon_compact_sprite> in_view(const Pen& pen,
                                              std::span<const tenon_compact_sprite> glyphs,
                                              const Bounds& box, const tenon_text_style& style,
                                              float unit) {
    constexpr size_t long_text = 1024;
    const Manner& manner = pen.manner();
    const float overhang = 3 * style.size;
    if (pen.surface().kind == Surface::Kind::None) {
        return glyphs; // Writing them reports the mistake.
    }
    if (!box.widened(overhang).after(manner.transform).meets(manner.clip)) {
        return {};
    }
    if (glyphs.size() < long_text || !(style.line_spacing > 0)) {
        return glyphs;
    }
    const Bounds seen = manner.clip.after(inverse(manner.transform)).widened(overhang);
    const auto first_below = [&](float y) {
        return std::ranges::lower_bound(glyphs, (y - box.low.y) / unit, {},
                                        &tenon_compact_sprite::y);
    };
    const auto first = first_below(seen.low.y);
    return {first, std::max(first, first_below(seen.high.y))};
}

/// A record at a time: this is all that text costs while it does not change.
void put(std::span<const tenon_compact_sprite> glyphs, Vec2 corner, uint32_t tint,
         tenon_compact_sprite* records) {
    using Floats [[gnu::vector_size(16)]] = float;
    using Words [[gnu::vector_size(16)]] = uint32_t;
    constexpr Words place{~0U, ~0U, 0, 0};
#pragma GCC unroll 4
    for (const tenon_compact_sprite& glyph : glyphs) {
        const auto words = twin<Words>(glyph);
        const Floats moved = twin<Floats>(words & place) + Floats{corner.x, corner.y, 0, 0};
        *records++ = twin<tenon_compact_sprite>(twin<Words>(moved) | (words & ~place) |
                                                Words{0, 0, tint, 0});
    }
}

void put(std::span<const tenon_compact_sprite> glyphs, Vec2 corner, Vec2 unit, uint32_t tint,
         tenon_general_sprite* __restrict records) {
    for (const tenon_compact_sprite& glyph : glyphs) {
        const Vec2 place = corner + Vec2{glyph.x * unit.x, glyph.y * unit.y};
        *records++ = {place.x, place.y, tint, glyph.pose, unit.x, unit.y, 0, 0, {}};
    }
}

} // namespace

void Text::draw(Pen& pen, std::string_view text, Vec2 position, const tenon_text_style& style) {
    if (text.empty() || !(style.size > 0)) {
        return;
    }
    const auto [strike, unit, on_grid] = lens_of(pen, style.size);
    const auto [summary, all] = set(text, style, strike);
    Vec2 corner = position + to_corner(summary.size, style);
    corner = on_grid ? snapped(pen, corner, unit) : corner;
    const Bounds box{corner, corner + Vec2{std::max(summary.size.x, style.width), summary.size.y}};
    const std::span glyphs = in_view(pen, all, box, style, unit.y);
    if (glyphs.empty()) {
        return;
    }

    const uint32_t tint = tenon_tint(style.color);
    if (summary.compact && unit == Vec2{1, 1} && !pen.prefers_general(glyphs.size())) {
        put(glyphs, corner, tint, pen.claim_compact(glyphs.size()).data());
    } else {
        put(glyphs, corner, unit, tint, pen.claim_general(glyphs.size()).data());
    }
}

Vec2 Text::measure(std::string_view text, const tenon_text_style& style) {
    return set(text, style, {}).summary.size;
}

void Text::trim() {
    if (glyphs_.trim()) {
        cache_.clear();
    }
    cache_.trim();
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
    const int32_t step = pixels <= most_pixels_for_quarters ? 1 : 4; // In quarters of a pixel.
    const float steps_an_em = 4 * pixels / static_cast<float>(step);
    sprites.resize(sprites.size() + layout.glyph_count);
    auto next = sprites.end() - layout.glyph_count;
    uint32_t regions = 0;
    for (uint32_t row = 0; row < layout.line_count; ++row) {
        const float baseline = layout.baseline + layout.line_height * static_cast<float>(row);
        for (const tenon_glyph& glyph : glyphs_of(layout, layout.lines[row])) {
            const int32_t x = step * rounded((glyph.x + glyph.shift.x) * steps_an_em);
            const int32_t y = rounded((baseline + glyph.shift.y) * pixels);
            const auto [region, left, top] =
                glyphs_.get(glyph.id, strike, static_cast<uint32_t>(x & 3));
            *next = {static_cast<float>((x >> 2) + left), static_cast<float>(y + top), 0, region};
            next += region != 0 ? 1 : 0;
            regions |= region;
        }
    }
    sprites.erase(next, sprites.end());
    return regions < TENON_COMPACT_CENTRED;
}

} // namespace tenon::canvas
