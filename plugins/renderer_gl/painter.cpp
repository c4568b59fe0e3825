#include "painter.hpp"

#include <algorithm>
#include <cmath>

namespace tenon::gl {
namespace {

bool same(const PixelRect& a, const PixelRect& b) {
    return a.x == b.x && a.y == b.y && a.width == b.width && a.height == b.height;
}

const tenon_view* view_of(const tenon_run& run) {
    return run.format == TENON_FORMAT_MESH ? run.view : nullptr;
}

} // namespace

const tenon_view* last_view(const tenon_pass& pass) {
    const tenon_view* view = nullptr;
    for (const tenon_run& run : std::span(pass.runs, pass.run_count)) {
        view = view_of(run) != nullptr ? run.view : view;
    }
    return view;
}

Painter::Painter(const Gl& gl, Resources& resources, size_t texel_limit)
    : gl_(&gl), quads_(gl, resources, texel_limit), meshes_(gl, resources) {
    gl.Enable(GL_BLEND);
    gl.DepthFunc(GL_LEQUAL);
}

uint32_t Painter::paint(const tenon_pass& pass, const Surface& surface, bool scissored) {
    if ((pass.flags & TENON_PASS_CLEAR) != 0) {
        const auto [red, green, blue, opacity] = levels_of(pass.clear);
        const float alpha = surface.texture != 0 ? opacity : 1;
        scissor(scissored ? std::optional(surface.area) : std::nullopt);
        gl_->ClearColor(red * alpha, green * alpha, blue * alpha, alpha);
        gl_->Clear(GL_COLOR_BUFFER_BIT);
    }

    uint32_t calls = 0;
    const tenon_view* depth_of = nullptr;
    quads_.resume(surface);
    for (const tenon_run& run : std::span(pass.runs, pass.run_count)) {
        if (!blend(run.blend)) {
            continue;
        }
        const tenon_view* view = view_of(run);
        if (view != nullptr && std::exchange(depth_of, view) != view) {
            scissor(std::nullopt);
            gl_->Clear(GL_DEPTH_BUFFER_BIT);
        }
        clip(run.clip, surface, scissored);
        set_viewport(view != nullptr ? surface.area : quads_.viewport());
        if (view != nullptr) {
            calls += meshes_.draw(run, surface);
            quads_.resume(surface);
        } else {
            calls += quads_.draw(run);
        }
    }
    scissor(std::nullopt);
    return calls;
}

void Painter::set_viewport(const PixelRect& area) {
    // Mesa asks the display for the window's size on every call of this.
    if (!same(std::exchange(viewport_, area), area)) {
        gl_->Viewport(area.x, area.y, area.width, area.height);
    }
}

void Painter::clip(const tenon_rect& area, const Surface& surface, bool scissored) {
    const auto to_pixels = [](float coordinate, float extent, GLsizei pixels) {
        const float share = coordinate > 0 ? std::min(coordinate / extent, 1.0F) : 0;
        return static_cast<GLint>(std::lrint(share * static_cast<float>(pixels)));
    };
    const auto [x, y, width, height] = surface.area;
    const GLint left = to_pixels(area.x, surface.size.x, width);
    const GLint top = to_pixels(area.y, surface.size.y, height);
    const GLint right = std::max(left, to_pixels(area.x + area.width, surface.size.x, width));
    const GLint bottom = std::max(top, to_pixels(area.y + area.height, surface.size.y, height));
    const PixelRect pixels{x + left, y + (surface.up() > 0 ? height - bottom : top), right - left,
                           bottom - top};
    scissor(!scissored && same(pixels, surface.area) ? std::nullopt : std::optional(pixels));
}

void Painter::scissor(const std::optional<PixelRect>& area) {
    if (area.has_value() != scissor_.has_value()) {
        (area ? gl_->Enable : gl_->Disable)(GL_SCISSOR_TEST);
    }
    if (area && !(scissor_ && same(*area, *scissor_))) {
        gl_->Scissor(area->x, area->y, area->width, area->height);
    }
    scissor_ = area;
}

// Colours are premultiplied. Adding and multiplying leave a target's opacity as it is.
bool Painter::blend(uint32_t mode) {
    if (blend_ != mode) {
        switch (mode) {
        case TENON_BLEND_ALPHA: gl_->BlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA); break;
        case TENON_BLEND_ADD: gl_->BlendFuncSeparate(GL_ONE, GL_ONE, GL_ZERO, GL_ONE); break;
        case TENON_BLEND_MULTIPLY:
            gl_->BlendFuncSeparate(GL_DST_COLOR, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
            break;
        default: return false;
        }
        blend_ = mode;
    }
    return true;
}

} // namespace tenon::gl
