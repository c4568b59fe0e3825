#include "text/notices.hpp"

#include <tenon/frames.h>
#include <tenon/shape.h>

namespace tenon::canvas {
namespace {

/// More than any window can show.
constexpr size_t longest_notice = 16384;

/// Room for this much keeps statistics from allocating as their figures grow.
constexpr size_t usual_notice = 256;

void fill(Pen& pen, const Rect& area, tenon_color color) {
    tenon_draw_rect(&pen.writer, twin<tenon_rect>(area), color, {});
}

} // namespace

void Notices::set(uint32_t place, std::string_view text) {
    if (place < texts_.size()) {
        texts_[place].reserve(text.empty() ? 0 : usual_notice);
        texts_[place] = text.substr(0, std::min(text.find_last_not_of("\r\n") + 1, longest_notice));
    }
}

void Notices::draw(Pen& pen, Text& text, Fonts& fonts) const {
    const std::string_view stats = texts_[TENON_NOTICE_STATS];
    const std::string_view error = texts_[TENON_NOTICE_ERROR];
    if (stats.empty() && error.empty()) {
        return;
    }
    pen.overlay();
    pen.adjust().z = std::numeric_limits<float>::infinity();

    // Sized in pixels, so that they can be read over a game of any logical size.
    const auto [kind, target, window, density] = pen.surface();
    const float em = std::max(12.0F, std::round(window.y * density.y / 54)) / density.y;
    tenon_text_style style = tenon_text_sized(em);
    style.font = {fonts.load("monospace")};
    style.align = TENON_ALIGN_LEFT;

    if (!stats.empty()) {
        const Vec2 margin{em / 2, em / 2};
        fill(pen, Rect::at({}, text.measure(stats, style) + 2 * margin), {0, 0, 0, 190});
        text.draw(pen, stats, margin, style);
    }
    if (!error.empty()) {
        style.width = std::max(window.x - 2 * em, em);
        style.color = {255, 226, 220, 255};
        const float height = std::min(text.measure(error, style).y + 2 * em, 0.8F * window.y);
        const Rect panel{0, window.y - height, window.x, height};
        fill(pen, panel, {46, 10, 14, 235});
        fill(pen, {0, panel.y, window.x, em / 4}, {240, 80, 70, 255});
        text.draw(pen, error, panel.corner() + Vec2{em, em}, style);
    }
}

} // namespace tenon::canvas
