// From shaped pieces to lines: wrapped, put in the order that they are seen in, and aligned.
#pragma once

#include "shaper.hpp"

namespace tenon::typesetter {

class Lines {
public:
    /// Valid until the next call. `fonts` are the passage's faces.
    tenon_layout lay_out(const tenon_passage& passage, std::span<Font* const> fonts);

    Shaper shaper;

private:
    struct Extent {
        float width;
        bool right_to_left;
    };

    void break_long_words(float limit);
    void wrap(float limit, uint32_t offset, uint32_t end, bool right_to_left);
    void add_line(std::span<Piece> pieces, uint32_t offset, uint32_t end, bool hangs,
                  bool right_to_left);
    void align(uint32_t alignment, float box);

    std::vector<tenon_text_line> lines_;
    std::vector<Extent> extents_; ///< Of each line.
    std::vector<Piece> broken_;
};

} // namespace tenon::typesetter
