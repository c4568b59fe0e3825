// Images, and drawing them.
#pragma once

#include <tenon/error.hpp>
#include <tenon/sprite.h>
#include <tenon/vec2.hpp>

#include <string_view>

namespace tenon {

/// A handle that is valid for the rest of the run. `Image{}` draws nothing.
using Image = tenon_image;

/// Whole pixels: x, y, width, height.
using Rect = tenon_rect;

struct Color {
    uint8_t r = 255;
    uint8_t g = 255;
    uint8_t b = 255;
    uint8_t a = 255;

    /// This colour at `opacity`, which is kept between 0 and 1.
    [[nodiscard]] constexpr Color faded(float opacity) const {
        const float capped = opacity < 1 ? opacity : 1;
        return {r, g, b, static_cast<uint8_t>(capped > 0 ? capped * static_cast<float>(a) : 0)};
    }
};

/// The origin in the middle of a sprite.
inline constexpr Vec2 centre{0.5F, 0.5F};

/// How to draw an image: `{.origin = tenon::centre, .rotation = angle}`.
struct Style {
    Vec2 origin{};      ///< The point at the position: 0 is the left or top, 1 the far side.
    Vec2 scale{1, 1};   ///< About the origin. A negative scale flips.
    float rotation = 0; ///< Clockwise about the origin, in radians.
    Color tint{};       ///< Multiplies the image's colours.
    Rect source{};      ///< The part to draw. With no width and no height, all of it.
};

/// A name is a path from the game's assets folder, or an absolute one.
class Images {
public:
    explicit Images(tenon_canvas* canvas) : canvas_(canvas) {}

    /// Reads a PNG file, unless that name has been loaded. Throws if it is missing or broken.
    [[nodiscard]] Image load(std::string_view name) const {
        Image image{};
        check(canvas_->calls->load_image(canvas_->instance, name.data(), name.size(), &image));
        return image;
    }

    [[nodiscard]] Vec2 size(Image image) const {
        const Rect bounds = canvas_->calls->image_bounds(canvas_->instance, image);
        return {static_cast<float>(bounds.width), static_cast<float>(bounds.height)};
    }

private:
    tenon_canvas* canvas_;
};

/// One frame. Each thing drawn covers what was drawn before.
class Canvas {
public:
    Canvas(tenon_canvas* canvas, Vec2 size, float alpha)
        : canvas_(canvas), size_(size), alpha_(alpha) {}

    [[nodiscard]] Vec2 size() const { return size_; }
    [[nodiscard]] Images images() const { return Images(canvas_); }

    /// Where this frame lies between the previous update (0) and the latest (1).
    [[nodiscard]] float alpha() const { return alpha_; }

    /// The same frame, for a part of the game that did not update and so should not move.
    [[nodiscard]] Canvas still() const { return {canvas_, size_, 1}; }

    /// A value as of this frame, from what it was after the previous update and the latest.
    template <class T> [[nodiscard]] T between(T previous, T latest) const {
        return latest + (previous - latest) * (1 - alpha_);
    }

    void clear(Color color) {
        canvas_->calls->clear(canvas_->instance, {color.r, color.g, color.b, color.a});
    }

    [[gnu::always_inline]] void image(Image image, Vec2 position, const Style& style = {}) {
        tenon_canvas* const canvas = canvas_;
        tenon_draw(canvas, image,
                   {position.x, position.y, style.origin.x, style.origin.y, style.scale.x,
                    style.scale.y, style.rotation, __builtin_bit_cast(tenon_color, style.tint),
                    style.source});
        canvas_ = canvas; // As the writer does with its place, so that a loop need not reload it.
    }

    /// Draws a file, which is loaded the first time. A handle saves looking the name up.
    [[gnu::always_inline]] void image(std::string_view name, Vec2 position,
                                      const Style& style = {}) {
        image(canvas_->calls->named_image(canvas_->instance, name.data(), name.size()), position,
              style);
    }

private:
    tenon_canvas* canvas_;
    Vec2 size_;
    float alpha_;
};

} // namespace tenon
