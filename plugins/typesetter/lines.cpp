#include "lines.hpp"

#include <utility>

namespace tenon::typesetter {
namespace {

/// In ems. A text must fit the width that it was measured to have.
constexpr float rounding_slack = 1e-3F;

/// The pieces from the first up to where a line may break.
std::span<Piece> first_word(std::span<Piece> pieces) {
    const auto last = std::find_if(pieces.begin(), pieces.end() - 1,
                                   [](const Piece& piece) { return piece.ends_word; });
    return {pieces.begin(), last + 1};
}

float width_of(std::span<const Piece> pieces) {
    float width = 0;
    for (const Piece& piece : pieces) {
        width += piece.width;
    }
    return width;
}

/// Unicode's rule L2: from the deepest level up, reverse each stretch at that level or deeper.
void reorder(std::span<Piece> pieces) {
    const auto deepest = std::ranges::max_element(pieces, {}, &Piece::level);
    for (int level = deepest != pieces.end() ? deepest->level : 0; level > 0; --level) {
        const auto is_deep = [&](const Piece& piece) { return piece.level >= level; };
        for (auto end = pieces.begin(); end != pieces.end();) {
            const auto first = std::find_if(end, pieces.end(), is_deep);
            end = std::find_if_not(first, pieces.end(), is_deep);
            std::reverse(first, end);
        }
    }
}

} // namespace

tenon_layout Lines::lay_out(const tenon_passage& passage, std::span<Font* const> fonts) {
    shaper.restart();
    lines_.clear();
    extents_.clear();
    const std::string_view text(passage.text.data, passage.text.size);
    const float limit = passage.width > 0 ? passage.width + rounding_slack : 0;
    for (size_t start = 0; start <= text.size();) {
        const size_t next = std::min(text.find('\n', start), text.size());
        const size_t end = next > start && text[next - 1] == '\r' ? next - 1 : next;
        const auto offset = static_cast<uint32_t>(start);
        const bool right_to_left = shaper.shape(text.substr(start, end - start), offset, fonts);
        wrap(limit, offset, static_cast<uint32_t>(end), right_to_left);
        start = next + 1;
    }

    const float width = std::ranges::max(extents_, {}, &Extent::width).width;
    align(passage.align, passage.width > 0 ? passage.width : width);
    const Face& face = fonts[0]->face;
    const float line_height = (face.ascent + face.descent + face.line_gap) * passage.line_spacing;
    return {
        .glyphs = shaper.glyphs.data(),
        .lines = lines_.data(),
        .glyph_count = static_cast<uint32_t>(shaper.glyphs.size()),
        .line_count = static_cast<uint32_t>(lines_.size()),
        .width = width,
        .line_height = line_height,
        .baseline = (line_height + face.ascent - face.descent) / 2,
        .reserved = 0,
    };
}

/// Makes a word of each cluster of glyphs, in words that no line can hold.
void Lines::break_long_words(float limit) {
    broken_.clear();
    for (std::span rest(shaper.pieces); !rest.empty();) {
        const std::span word = first_word(rest);
        rest = rest.subspan(word.size());
        if (width_of(word) - word.back().space <= limit) {
            broken_.insert(broken_.end(), word.begin(), word.end());
            continue;
        }
        for (const Piece& piece : word) {
            float before = 0;
            for (uint32_t i = piece.first_glyph; i < piece.first_glyph + piece.glyph_count; ++i) {
                const tenon_glyph& glyph = shaper.glyphs[i];
                const bool blank =
                    piece.space > 0 && before > piece.width - piece.space - rounding_slack;
                if (i == piece.first_glyph ||
                    (!blank && glyph.offset != shaper.glyphs[i - 1].offset)) {
                    broken_.push_back({i, 0, glyph.offset, glyph.x, 0, 0, piece.level, true});
                }
                Piece& cluster = broken_.back();
                ++cluster.glyph_count;
                cluster.left = std::min(cluster.left, glyph.x);
                cluster.width += glyph.advance;
                cluster.space += blank ? glyph.advance : 0;
                before += glyph.advance;
            }
        }
    }
    std::swap(broken_, shaper.pieces);
}

void Lines::wrap(float limit, uint32_t offset, uint32_t end, bool right_to_left) {
    if (limit > 0) {
        break_long_words(limit);
    }
    std::span rest(shaper.pieces);
    size_t count = 0;
    for (float x = 0; limit > 0 && count < rest.size();) {
        const std::span word = first_word(rest.subspan(count));
        const float width = width_of(word);
        if (count != 0 && x + width - word.back().space > limit && width > word.back().space) {
            add_line(rest.first(count), offset, word[0].offset, true, right_to_left);
            offset = word[0].offset;
            rest = rest.subspan(std::exchange(count, 0));
            x = 0;
        }
        count += word.size();
        x += width;
    }
    add_line(rest, offset, end, limit > 0, right_to_left);
}

// Where the line `hangs`, the spaces at its end take no room.
void Lines::add_line(std::span<Piece> pieces, uint32_t offset, uint32_t end, bool hangs,
                     bool right_to_left) {
    tenon_text_line line{0, 0, offset, end, 0};
    if (!pieces.empty()) {
        line.first_glyph = pieces.front().first_glyph;
        line.glyph_count = pieces.back().first_glyph + pieces.back().glyph_count - line.first_glyph;
    }
    for (auto last = pieces.rbegin(); hangs && last != pieces.rend(); ++last) {
        last->width -= last->space;
        last->left += last->level % 2 != 0 ? last->space : 0;
        hangs = last->width < rounding_slack;
    }
    reorder(pieces);
    float x = 0;
    for (const Piece& piece : pieces) {
        for (tenon_glyph& glyph :
             std::span(shaper.glyphs).subspan(piece.first_glyph, piece.glyph_count)) {
            glyph.x += x - piece.left;
        }
        x += piece.width;
    }
    lines_.push_back(line);
    extents_.push_back({x, right_to_left});
}

void Lines::align(uint32_t alignment, float box) {
    for (size_t i = 0; tenon_text_line & line : lines_) {
        const auto [width, right_to_left] = extents_[i++];
        const bool right =
            alignment == TENON_ALIGN_RIGHT || (alignment == TENON_ALIGN_START && right_to_left);
        line.start = right ? box - width : alignment == TENON_ALIGN_CENTRE ? (box - width) / 2 : 0;
        if (line.start != 0) {
            for (tenon_glyph& glyph :
                 std::span(shaper.glyphs).subspan(line.first_glyph, line.glyph_count)) {
                glyph.x += line.start;
            }
        }
    }
}

} // namespace tenon::typesetter
