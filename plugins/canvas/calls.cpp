// The tables that a game calls the canvas through.

#include "canvas.hpp"
#include "text/layout.hpp"

#include <tenon/draw.h>
#include <tenon/plugin.hpp>

namespace tenon::canvas {
namespace {

/// Turns a lambda that takes the canvas first into an entry that takes its instance.
template <class Body, class Call = decltype(&Body::operator())> struct Adapter;

template <class Body, class Result, class... Args>
struct Adapter<Body, Result (Body::*)(Canvas&, Args...) const> {
    static tenon_status reporting(tenon_instance* self, Args... args) {
        return enter<Canvas>(self, [&](Canvas& canvas) { Body()(canvas, args...); });
    }

    static Result deferring(tenon_instance* self, Args... args) {
        auto& canvas = object_of<Canvas>(self);
        if constexpr (std::is_void_v<Result>) {
            canvas.defer([&] { Body()(canvas, args...); });
        } else {
            Result result{};
            canvas.defer([&] { result = Body()(canvas, args...); });
            return result;
        }
    }
};

/// An entry that returns its failure.
template <class Body> constexpr auto reported(Body /*body*/) {
    return Adapter<Body>::reporting;
}

/// An entry whose failure fails the frame.
template <class Body> constexpr auto deferred(Body /*body*/) {
    return Adapter<Body>::deferring;
}

std::string_view view(tenon_chars chars) {
    return {chars.data, chars.size};
}

using Style = const tenon_text_style*;

constexpr tenon_canvas_calls canvas_calls{
    .size = sizeof(tenon_canvas_calls),
    .reserved = 0,
    .load = reported([](Canvas& canvas, uint32_t kind, tenon_chars name, uint32_t* id) {
        *id = canvas.with_kind(kind, [&](auto& resources) { return resources.load(view(name)); });
    }),
    .free = deferred([](Canvas& canvas, uint32_t kind, uint32_t id) { canvas.free(kind, id); }),
    .clear = deferred([](Canvas& canvas, tenon_color color) { canvas.pen.clear(color); }),
    .refill = [](tenon_instance* self, uint32_t format) { object_of<Canvas>(self).refill(format); },
};

constexpr tenon_image_calls image_calls{
    .size = sizeof(tenon_image_calls),
    .reserved = 0,
    .named = deferred([](Canvas& canvas, tenon_chars name) {
        return tenon_image{canvas.images.load(view(name))};
    }),
    .make = reported([](Canvas& canvas, tenon_chars name, int32_t width, int32_t height,
                        const tenon_color* pixels, tenon_image* image) {
        *image = canvas.images.make(view(name), width, height, pixels);
    }),
    .make_target = reported(
        [](Canvas& canvas, tenon_chars name, int32_t width, int32_t height, tenon_image* image) {
            *image = canvas.images.make_target(view(name), width, height);
        }),
    .update =
        reported([](Canvas& canvas, tenon_image image, PixelRect area, const tenon_color* pixels) {
            canvas.images.update(image, area, pixels);
        }),
    .set_filter = reported([](Canvas& canvas, tenon_image image, uint32_t filter) {
        canvas.images.set_filter(image, filter);
    }),
    .bounds = [](tenon_instance* self,
                 tenon_image image) { return object_of<Canvas>(self).images.bounds(image); },
};

constexpr tenon_pen_calls pen_calls{
    .size = sizeof(tenon_pen_calls),
    .reserved = 0,
    .push = deferred([](Canvas& canvas) { canvas.pen.push(); }),
    .pop = deferred([](Canvas& canvas) { canvas.pen.pop(); }),
    .transform = deferred([](Canvas& canvas, const tenon_transform* transform) {
        canvas.pen.transform(twin<Transform>(*transform));
    }),
    .clip = deferred([](Canvas& canvas, tenon_rect area) { canvas.pen.clip(twin<Rect>(area)); }),
    .set_blend =
        deferred([](Canvas& canvas, uint32_t blend) { canvas.pen.adjust().blend = blend; }),
    .set_z =
        deferred([](Canvas& canvas, float z) { canvas.pen.adjust().z = std::isnan(z) ? 0 : z; }),
    .overlay = deferred([](Canvas& canvas) { canvas.pen.overlay(); }),
    .draw_on = deferred([](Canvas& canvas, tenon_image target) { canvas.draw_on(target); }),
};

constexpr tenon_shape_calls shape_calls{
    .size = sizeof(tenon_shape_calls),
    .reserved = 0,
    .polygon =
        deferred([](Canvas& canvas, const tenon_vec2* points, size_t count, tenon_color color) {
            canvas.paths.polygon(canvas.pen, {points, count}, color);
        }),
    .polyline = deferred([](Canvas& canvas, const tenon_vec2* points, size_t count,
                            tenon_color color, float width, bool closed) {
        canvas.paths.polyline(canvas.pen, {points, count}, color, width, closed);
    }),
};

constexpr tenon_text_calls text_calls{
    .size = sizeof(tenon_text_calls),
    .reserved = 0,
    .draw = deferred([](Canvas& canvas, tenon_chars text, tenon_vec2 position, Style style) {
        canvas.text.draw(canvas.pen, view(text), twin<Vec2>(position), *style);
    }),
    .measure = deferred([](Canvas& canvas, tenon_chars text, Style style) {
        return twin<tenon_vec2>(canvas.text.measure(view(text), *style));
    }),
    .caret = deferred([](Canvas& canvas, tenon_chars text, size_t offset, Style style) {
        return twin<tenon_rect>(
            caret_at(canvas.fonts.lay_out(view(text), *style), view(text), offset, *style));
    }),
    .offset_at = deferred([](Canvas& canvas, tenon_chars text, tenon_vec2 point, Style style) {
        return offset_at(canvas.fonts.lay_out(view(text), *style), view(text), twin<Vec2>(point),
                         *style);
    }),
};

constexpr tenon_batch_calls batch_calls{
    .size = sizeof(tenon_batch_calls),
    .reserved = 0,
    .begin = deferred([](Canvas& canvas) { canvas.pen.begin_batch(); }),
    .end = reported([](Canvas& canvas, tenon_chars name, tenon_batch* batch) {
        *batch = canvas.end_batch(view(name));
    }),
    .draw = deferred([](Canvas& canvas, tenon_batch batch, tenon_vec2 position) {
        canvas.batches.draw(canvas.pen, batch, twin<Vec2>(position));
    }),
};

constexpr tenon_mesh_calls mesh_calls{
    .size = sizeof(tenon_mesh_calls),
    .reserved = 0,
    .make = reported([](Canvas& canvas, tenon_chars name, const tenon_mesh_data* data,
                        tenon_mesh* mesh) { *mesh = canvas.meshes.make(view(name), *data); }),
    .save = reported([](Canvas& canvas, tenon_mesh mesh, tenon_chars file) {
        canvas.meshes.save(mesh, view(file));
    }),
    .set_view = deferred(
        [](Canvas& canvas, const tenon_perspective* perspective, const tenon_lighting* lighting) {
            set_view(canvas.pen, *perspective, *lighting);
        }),
    .draw = deferred(
        [](Canvas& canvas, tenon_mesh mesh, tenon_vec3 position, const tenon_mesh_style* style) {
            canvas.meshes.draw(canvas.pen, mesh, position, *style);
        }),
};

constexpr tenon_post_calls post_calls{
    .size = sizeof(tenon_post_calls),
    .reserved = 0,
    .set = deferred([](Canvas& canvas, tenon_chars effect, tenon_chars parameter,
                       const float* numbers, size_t count) {
        canvas.post.set(view(effect), view(parameter), {numbers, count});
    }),
};

} // namespace

tenon_canvas* connect(tenon_instance* self) {
    tenon_canvas& writer = object_of<Canvas>(self).pen.writer;
    writer.size = sizeof(tenon_canvas);
    writer.instance = self;
    writer.calls = &canvas_calls;
    writer.images = &image_calls;
    writer.pen = &pen_calls;
    writer.shapes = &shape_calls;
    writer.text = &text_calls;
    writer.batches = &batch_calls;
    writer.meshes = &mesh_calls;
    writer.post = &post_calls;
    return &writer;
}

} // namespace tenon::canvas
