// How things are drawn. Name only what differs: `{.origin = tenon::centre, .rotation = angle}`.
#pragma once

#include <tenon/draw.h>
#include <tenon/geometry.hpp>

namespace tenon {

/// Handles are valid until they are freed, also across a reload or a lost device. An empty one
/// draws nothing, except that `Font{}` is the default font.
using Image = tenon_image;
using Font = tenon_font;
using Mesh = tenon_mesh;
using Batch = tenon_batch;

/// The origin in the middle of a sprite or a text.
inline constexpr Vec2 centre{0.5F, 0.5F};

/// Of an image.
struct Style {
    Vec2 origin{};      ///< The point at the position: 0 is the left or top, 1 the far side.
    Vec2 scale{1, 1};   ///< About the origin. A negative scale flips.
    float rotation = 0; ///< Clockwise about the origin, in radians.
    Color tint{};       ///< Multiplies the image's colours.
    PixelRect source{}; ///< The part to draw. With no width and no height, all of it.
};

struct RectStyle {
    float radius = 0;   ///< Of the corners.
    float outline = 0;  ///< Draws only this far inwards from the edge. 0 fills it.
    float rotation = 0; ///< Clockwise about the centre, in radians.
};

struct ShapeStyle {
    float outline = 0; ///< Its width: inside a circle's edge, or astride a polygon's. 0 fills it.
};

struct LineStyle {
    float width = 1;
    bool round = false; ///< Whether the ends are half discs.
};

enum class Align : uint32_t {
    Start = TENON_ALIGN_START, ///< Left, or right for a paragraph that runs from the right.
    Left = TENON_ALIGN_LEFT,
    Centre = TENON_ALIGN_CENTRE,
    Right = TENON_ALIGN_RIGHT
};

struct TextStyle {
    float size = 16; ///< Of the font's em.
    Color color{};
    Font font{};
    float width = 0;            ///< Lines wrap to a box this wide. With 0 it fits the longest line.
    Align align = Align::Start; ///< Of each line in the box.
    Vec2 origin{};              ///< The point of the box at the position, as for an image.
    float line_spacing = 1;     ///< Times the font's own.
};

enum class Blend : uint32_t {
    Alpha = TENON_BLEND_ALPHA,
    Add = TENON_BLEND_ADD,
    Multiply = TENON_BLEND_MULTIPLY
};

enum class Filter : uint32_t {
    Default = TENON_FILTER_DEFAULT, ///< The setting canvas.filter.
    Nearest = TENON_FILTER_NEAREST,
    Linear = TENON_FILTER_LINEAR
};

struct Vertex {
    Vec3 position{};
    Color color{};
    Vec3 normal{}; ///< A zero normal takes the triangle's own.
    Vec2 uv{};     ///< From 0 to 1 across the image, which repeats.
};

struct MeshStyle {
    Vec3 rotation{}; ///< In radians, anticlockwise: about z, then x, then y.
    Vec3 scale{1, 1, 1};
    Color tint{};
    Image image{}; ///< Its texture, if any.
    bool lit = true;
    bool two_sided = false;        ///< Otherwise a triangle shows where it runs anticlockwise.
    bool translucent = false;      ///< It hides nothing that is drawn behind it later.
    const float* parent = nullptr; ///< A 4x4 affine matrix by columns, which is applied last.
};

struct Perspective {
    Vec3 eye{};
    Vec3 target{0, 0, -1};
    Vec3 up{0, 1, 0};
    float field_of_view = 1; ///< From top to bottom, in radians.
    float nearest = 0.1F;
    float farthest = 1000;
};

/// A surface shows its colour times the sum of `ambient` and the sunlight that falls on it.
struct Lighting {
    Vec3 to_sun{0.4F, 1, 0.6F};
    Color sun{165, 165, 165};
    Color ambient{90, 90, 90};
    Color fog{0, 0, 0};
    float fog_start = 0;
    float fog_end = 0; ///< There is no fog unless this is beyond the start.
};

} // namespace tenon
