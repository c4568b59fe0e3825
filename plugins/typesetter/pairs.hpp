// Shaping ASCII from a table. Most letters depend on nothing but the next one, by kerning, so what
// HarfBuzz once said of a pair holds wherever the pair stands. That is ten times as fast as asking.
#pragma once

#include "face.hpp"

#include <array>
#include <bitset>
#include <unordered_map>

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

    /// Whether no rule of three or more letters changes a printable word.
    bool is_sum_of_pairs(std::string_view word);

private:
    static constexpr size_t count = 128;
    static constexpr float not_simple = -1;

    static size_t index(char letter) { return static_cast<size_t>(letter); }
    void note_rules(hb_tag_t table, const hb_tag_t* features);
    [[nodiscard]] std::string letters_in(const hb_set_t* glyphs) const;
    float ask(char letter, char next);
    bool is_plain(std::string_view stretch);
    bool ask(std::string_view stretch);

    Face* face_;
    bool complete_ = true;
    std::array<uint32_t, count> glyphs_{};
    std::array<std::array<float, count>, count> advances_{}; ///< 0 until asked for.
    std::array<std::bitset<count>, count> linked_{};         ///< Pairs that a longer rule may span.
    std::unordered_map<uint64_t, bool> plain_; ///< Stretches of such pairs, by their bytes.
    std::vector<tenon_glyph> shaped_;
};

} // namespace tenon::typesetter
