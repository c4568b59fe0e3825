// The glyphs that are in the atlas.
#pragma once

#include "images/atlas.hpp"
#include "text/fonts.hpp"

namespace tenon::canvas {

class Glyphs {
public:
    /// How finely text is drawn.
    struct Strike {
        uint16_t sixteenths; ///< Of a pixel, to the em.
        uint16_t smooth;     ///< 1 for text that is not on the pixel grid.

        bool operator==(const Strike&) const = default;
    };

    struct Picture {
        uint32_t region; ///< 0 for a glyph that is blank.
        int16_t left, top;
    };

    /// Glyphs on the pixel grid look the same under both filters. They take the one that images
    /// have, so that they share draw calls with those.
    Glyphs(Atlas& atlas, Fonts& fonts, bool linear)
        : atlas_(&atlas), fonts_(&fonts), linear_(linear) {}

    /// Moved right by this many `quarters` of a pixel.
    Picture get(uint32_t glyph, Strike strike, uint32_t quarters) {
        const uint64_t key = uint64_t{glyph} << 32U | uint64_t{strike.sixteenths} << 3U |
                             uint64_t{strike.smooth} << 2U | quarters;
        Recent& recent = recent_[(key * 0x9E3779B97F4A7C15U) >> 52U];
        if (recent.key != key) [[unlikely]] {
            recent = {key, find_or_make(key, glyph, strike, quarters)};
        }
        return recent.picture;
    }

    /// Must come before the first `get`.
    void prepare() { recent_.resize(4096); }

    /// At the end of a frame: true if there were too many, and all have been dropped.
    bool trim();
    void clear();

private:
    struct Recent {
        uint64_t key = 0;
        Picture picture{};
    };

    Picture find_or_make(uint64_t key, uint32_t glyph, Strike strike, uint32_t quarters);

    Atlas* atlas_;
    Fonts* fonts_;
    bool linear_;
    std::unordered_map<uint64_t, Picture> all_;
    std::vector<Recent> recent_;
    int64_t weight_ = 0;
    int64_t needed_ = 0; ///< The weight of the first frame after the last drop, or 0.
};

} // namespace tenon::canvas
