// Drawing.
#pragma once

#include <tenon/camera.hpp>
#include <tenon/profile.hpp>
#include <tenon/resources.hpp>
#include <tenon/sheet.hpp>

#include <initializer_list>

namespace tenon {

/// Undoes, when it ends, all that was set on the canvas since it began.
class [[nodiscard]] CanvasScope {
public:
    explicit CanvasScope(tenon_canvas* canvas) : canvas_(canvas) { tenon_push(canvas_); }
    ~CanvasScope() { tenon_pop(canvas_); }

    CanvasScope(const CanvasScope&) = delete;
    CanvasScope& operator=(const CanvasScope&) = delete;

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
    [[nodiscard]] Fonts fonts() const { return Fonts(canvas_); }
    [[nodiscard]] Meshes meshes() const { return Meshes(canvas_); }
    [[nodiscard]] Batches batches() const { return Batches(canvas_); }

    /// For calls in C.
    [[nodiscard]] tenon_canvas* abi() const { return canvas_; }

    // Time.

    /// Where this frame lies between the previous update (0) and the latest (1).
    [[nodiscard]] float alpha() const { return alpha_; }

    /// The same frame, for a part of the game that did not update and so should not move.
    [[nodiscard]] Canvas still() const { return {canvas_, size_, 1}; }

    /// A value as of this frame, from what it was after the previous update and the latest.
    template <class T> [[nodiscard]] T between(T previous, T latest) const {
        return latest + (previous - latest) * (1 - alpha_);
    }

    /// Times the rest of a scope, for `--profile`.
    Zone zone(const char* name) const { return {canvas_->profiler, name}; }

    // Things to draw.

    /// Replaces all of the window or target. The window starts each frame black.
    void clear(Color color) { tenon_clear(canvas_, twin<tenon_color>(color)); }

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
        image(canvas_->images->named(canvas_->instance, chars_of(name)), position, style);
    }

    void text(std::string_view text, Vec2 position, const TextStyle& style = {}) {
        const auto plain = twin<tenon_text_style>(style);
        canvas_->text->draw(canvas_->instance, chars_of(text), twin<tenon_vec2>(position), &plain);
    }

    void rect(Rect area, Color color, RectStyle style = {}) {
        tenon_draw_rect(canvas_, twin<tenon_rect>(area), twin<tenon_color>(color),
                        twin<tenon_rect_style>(style));
    }

    void circle(Vec2 middle, float radius, Color color, ShapeStyle style = {}) {
        tenon_draw_circle(canvas_, twin<tenon_vec2>(middle), radius, twin<tenon_color>(color),
                          style.outline);
    }

    void line(Vec2 from, Vec2 to, Color color, LineStyle style = {}) {
        tenon_draw_line(canvas_, twin<tenon_vec2>(from), twin<tenon_vec2>(to),
                        twin<tenon_color>(color), style.width, style.round);
    }

    /// A line through the points, with mitred corners.
    template <class Points = std::initializer_list<Vec2>>
    void polyline(const Points& points, Color color, float width = 1) {
        tenon_draw_polyline(canvas_, first_of(points), std::size(points), twin<tenon_color>(color),
                            width, false);
    }

    /// It may be concave. A filled one should not cross itself.
    template <class Points = std::initializer_list<Vec2>>
    void polygon(const Points& points, Color color, ShapeStyle style = {}) {
        const auto plain = twin<tenon_color>(color);
        if (style.outline > 0) {
            tenon_draw_polyline(canvas_, first_of(points), std::size(points), plain, style.outline,
                                true);
        } else {
            tenon_draw_polygon(canvas_, first_of(points), std::size(points), plain);
        }
    }

    void batch(Batch batch, Vec2 position = {}) {
        tenon_draw_batch(canvas_, batch, position.x, position.y);
    }

    /// It needs a `view`.
    void mesh(Mesh mesh, Vec3 position = {}, const MeshStyle& style = {}) {
        const int flags = (style.lit ? 0 : TENON_MESH_UNLIT) |
                          (style.two_sided ? TENON_MESH_TWO_SIDED : 0) |
                          (style.translucent ? TENON_MESH_TRANSLUCENT : 0);
        tenon_draw_mesh(canvas_, mesh, twin<tenon_vec3>(position),
                        {twin<tenon_vec3>(style.rotation), twin<tenon_vec3>(style.scale),
                         twin<tenon_color>(style.tint), style.image, static_cast<uint32_t>(flags),
                         0, style.parent});
    }

    // The pen. What is set here holds until the end of the frame, or of a scope.

    /// `const auto scope = canvas.scope();`
    CanvasScope scope() { return CanvasScope(canvas_); }

    void translate(Vec2 offset) { tenon_translate(canvas_, offset.x, offset.y); }
    void rotate(float radians) { tenon_rotate(canvas_, radians); }
    void scale(Vec2 factors) { tenon_scale(canvas_, factors.x, factors.y); }
    void scale(float factor) { scale({factor, factor}); }
    void camera(const Camera& camera) {
        tenon_apply(canvas_, tenon_camera_transform(twin<tenon_camera>(camera)));
    }

    /// Later meshes are seen this way, in a picture that fills the clip.
    void view(const Perspective& perspective, const Lighting& lighting = {}) {
        tenon_set_view(canvas_, twin<tenon_perspective>(perspective),
                       twin<tenon_lighting>(lighting));
    }

    /// Narrows the clip to the upright box around `area`, as it is transformed now.
    void clip(Rect area) { tenon_clip(canvas_, twin<tenon_rect>(area)); }

    void blend(Blend mode) { tenon_set_blend(canvas_, static_cast<uint32_t>(mode)); }

    /// A higher z covers a lower, whichever is drawn first. It starts at 0.
    void z(float order) { tenon_set_z(canvas_, order); }

    /// Draws over the rest of the frame, after the post chain.
    void overlay() { tenon_overlay(canvas_); }

    // The post chain.

    /// Sets a parameter for this frame. Every effect has "enabled".
    void effect(std::string_view name, std::string_view parameter,
                std::initializer_list<float> numbers) {
        canvas_->post->set(canvas_->instance, chars_of(name), chars_of(parameter), numbers.begin(),
                           numbers.size());
    }

    void effect(std::string_view name, std::string_view parameter, float number) {
        effect(name, parameter, {number});
    }

private:
    static const tenon_vec2* first_of(std::span<const Vec2> points) {
        return reinterpret_cast<const tenon_vec2*>(points.data());
    }

    tenon_canvas* canvas_;
    Vec2 size_;
    float alpha_;
};

template <class Draw> void Images::draw_on(Image target, Draw&& draw) const {
    Canvas canvas(abi(), size(target), 1);
    const CanvasScope scope(abi());
    tenon_draw_on(abi(), target);
    draw(canvas);
}

template <class Draw> Batch Batches::record(std::string_view name, Draw&& draw) const {
    Canvas canvas(abi(), {}, 1);
    const CanvasScope scope(abi()); // Drops the recording if `draw` throws.
    tenon_begin_batch(abi());
    draw(canvas);
    Batch batch{};
    check(abi()->batches->end(self(), chars_of(name), &batch));
    return batch;
}

} // namespace tenon
