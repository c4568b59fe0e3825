// What the host shows over a game: its statistics, and errors.
#pragma once

#include "text/text.hpp"

namespace tenon::canvas {

class Notices {
public:
    /// `place` is a TENON_NOTICE_*.
    void set(uint32_t place, std::string_view text);

    /// The pen must be at its defaults, on the window.
    void draw(Pen& pen, Text& text, Fonts& fonts) const;

private:
    std::array<std::string, 2> texts_;
};

} // namespace tenon::canvas
