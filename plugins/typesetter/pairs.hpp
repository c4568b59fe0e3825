// Shaping ASCII from a table. Most letters depend on nothing but the next one, by kerning, so what
// HarfBuzz once said of a pair holds wherever the pair stands. That is ten times as fast as asking.
#pragma once

#include "face.hpp"

#include <array>

namespace tenon::typesetter {

inline bool is_printable(char byte) {
    return byte >= ' ' && byte <= '~';
}

class Pairs {
public:
    explicit Pairs(Face& face);

    /// Whether the face has every printable character of ASCII.
    [[nodiscard]] bool complete() const { return complete_; }
    [[nodiscard]] uint32_t glyph(char letter) const { return glyphs_[index(letter)]; }

    /// The advance of a printable `letter` before `next`, which may be 0 for none. It is negative
    /// if more than kerning may happen to the two.
    float advance(char letter, char next) {
        float& known = advances_[index(letter)][index(next)];
        if (known == 0) [[unlikely]] {
            known = ask(letter, next);
        }
        return known;
    }

private:
    static constexpr size_t count = 128;
    static constexpr float not_simple = -1;

    static size_t index(char letter) { return static_cast<size_t>(letter); }
    void note_rules(hb_tag_t table, const hb_tag_t* features);
    float ask(char letter, char next);

    Face* face_;
    bool complete_ = true;
    std::array<uint32_t, count> glyphs_{};
    std::array<std::array<float, count>, count> advances_{}; ///< 0 until asked for.
    std::vector<tenon_glyph> shaped_;
};

} // namespace tenon::typesetter
