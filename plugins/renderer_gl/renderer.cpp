// A renderer on OpenGL 3.3.

#include "effects.hpp"

#include <tenon/gl_context.h>
#include <tenon/renderer.hpp>

#include <algorithm>
#include <memory>

namespace tenon::gl {
namespace {

/// Where a frame of this size lies in an output, from OpenGL's origin.
PixelRect fitted(tenon_vec2 frame, GLsizei width, GLsizei height) {
    PixelRect area = tenon_fit(frame, width, height);
    area.y = height - area.y - area.height;
    return area;
}

class Renderer {
public:
    static constexpr uint32_t renderer_capabilities = TENON_RENDERER_CAPTURE;
    static constexpr const char* graphics = TENON_GL_CONTEXT_ID;
    static constexpr std::array declared_settings{
        tenon_setting{"buffer_texels", "0", TENON_SETTING_INTEGER, 0, 0, INT32_MAX, nullptr}};

    explicit Renderer(Host host)
        : gl_(load_functions(host)), resources_(gl_),
          painter_(gl_, resources_, host.setting<size_t>("buffer_texels")) {}

    void render(const tenon_packet& packet, tenon_output& output) try {
        resources_.update(packet);
        prepare_chains(packet);
        if (output.capture == nullptr) {
            output.draw_calls = draw(packet, nullptr, output.width, output.height);
        } else {
            capture(packet, output);
        }
        for (tenon_download& download : std::span(packet.downloads, packet.download_count)) {
            resources_.download(download);
        }
    } catch (const ShaderError& error) {
        throw Error(std::string("the driver rejects a built-in shader. Update the graphics "
                                "driver.\n") +
                    error.what());
    }

private:
    void prepare_chains(const tenon_packet& packet) {
        if (packet.post != nullptr && (!effects_ || effects_->id() != packet.post->id)) {
            const bool tried = tried_ && tried_->id() == packet.post->id;
            effects_ = tried ? std::move(tried_) : std::make_unique<Effects>(gl_, *packet.post);
        }
        if (packet.trial != nullptr) {
            try {
                tried_ = std::make_unique<Effects>(gl_, *packet.trial);
            } catch (const Error& error) {
                std::string_view(error.what())
                    .copy(packet.reply->trial_error, sizeof packet.reply->trial_error - 1);
            }
        }
    }

    /// Off screen, where the frame's size and pixels owe nothing to the desktop.
    void capture(const tenon_packet& packet, tenon_output& output) {
        const GLsizei width = output.capture_width;
        const GLsizei height = output.capture_height;
        Picture picture(gl_, width, height);
        output.draw_calls = draw(packet, &picture, width, height);
        picture.draw_on();
        gl_.ReadPixels(0, 0, width, height, GL_RGBA, GL_UNSIGNED_BYTE, output.capture);
        const auto row = [&](GLsizei y) { return output.capture + ptrdiff_t{4} * width * y; };
        for (GLsizei y = 0; y < height / 2; ++y) {
            std::swap_ranges(row(y), row(y + 1), row(height - 1 - y));
        }
        const tenon_vec2 size{static_cast<float>(width), static_cast<float>(height)};
        blacken(nullptr);
        copy(picture, {nullptr, fitted(size, output.width, output.height)});
    }

    /// On a picture of this size, or on the window if that is null. Returns the draw calls.
    uint32_t draw(const tenon_packet& packet, Picture* picture, GLsizei width, GLsizei height) {
        const std::span passes(packet.passes, packet.pass_count);
        const auto window = std::ranges::find(passes, TENON_TARGET_WINDOW, &tenon_pass::target);
        if (window == passes.end()) {
            return 0;
        }
        const Vec2 size = twin<Vec2>(window->size);
        const Effects::Output output{picture, fitted(window->size, width, height)};
        const bool has_bars = output.area.width != width || output.area.height != height;
        if (has_bars) {
            blacken(picture);
        }

        // The window has no depth, so a frame with meshes is drawn aside, as one for the chain is.
        const tenon_view* view = nullptr;
        bool overlay_has_meshes = false;
        for (const tenon_pass& pass : passes) {
            if (pass.target == TENON_TARGET_WINDOW && last_view(pass) != nullptr) {
                view = last_view(pass);
            } else if (pass.target == TENON_TARGET_OVERLAY) {
                overlay_has_meshes = last_view(pass) != nullptr;
            }
        }
        const auto aside = [&](std::optional<Picture>& spare) {
            const PixelRect area{0, 0, output.area.width, output.area.height};
            return Effects::Output{&resize(spare, gl_, area.width, area.height), area};
        };
        const bool processed = enabled_effects(packet) != 0;
        const Effects::Output finished = overlay_has_meshes ? aside(overlaid_) : output;
        const Effects::Output scene = processed || view != nullptr ? aside(scene_) : finished;

        uint32_t calls = 0;
        painter_.begin(passes);
        for (const tenon_pass& pass : passes) {
            if (pass.target == TENON_TARGET_WINDOW) {
                calls += paint(pass, scene, 0, has_bars);
            } else if (Picture* target = resources_.picture(pass.target)) {
                calls += paint(pass, {target, {0, 0, target->width, target->height}}, pass.target,
                               false);
            }
        }
        if (processed) {
            calls += effects_->apply(packet, {scene.picture, view, size}, finished, painter_);
        } else if (scene.picture != finished.picture) {
            copy(*scene.picture, finished);
        }
        if (passes.back().target == TENON_TARGET_OVERLAY) {
            calls += paint(passes.back(), finished, 0, has_bars);
        }
        if (finished.picture != output.picture) {
            copy(*finished.picture, output);
        }
        return calls;
    }

    uint32_t paint(const tenon_pass& pass, const Effects::Output& to, uint32_t texture,
                   bool has_bars) {
        if (last_view(pass) != nullptr) {
            to.picture->draw_on(true);
        } else {
            draw_on(gl_, to.picture);
        }
        return painter_.paint(pass, {to.area, twin<Vec2>(pass.size), texture}, has_bars);
    }

    void blacken(Picture* picture) {
        draw_on(gl_, picture);
        gl_.ClearColor(0, 0, 0, 1);
        gl_.Clear(GL_COLOR_BUFFER_BIT);
    }

    void copy(const Picture& from, const Effects::Output& to) {
        draw_on(gl_, to.picture);
        gl_.BindFramebuffer(GL_READ_FRAMEBUFFER, from.framebuffer());
        const auto [x, y, width, height] = to.area;
        gl_.BlitFramebuffer(0, 0, from.width, from.height, x, y, x + width, y + height,
                            GL_COLOR_BUFFER_BIT, width == from.width ? GL_NEAREST : GL_LINEAR);
    }

    Gl gl_;
    Resources resources_;
    Painter painter_;
    std::optional<Picture> scene_;
    std::optional<Picture> overlaid_;
    std::unique_ptr<Effects> effects_;
    std::unique_ptr<Effects> tried_;
};

} // namespace
} // namespace tenon::gl

TENON_PLUGIN(tenon::gl::Renderer, tenon::AsRenderer)
