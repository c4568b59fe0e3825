// A renderer on OpenGL 3.3.

#include "capture.hpp"
#include "sprites.hpp"

#include <tenon/gl_context.h>
#include <tenon/renderer.hpp>

#include <algorithm>
#include <cmath>

namespace tenon::gl {
namespace {

/// A run's transform, followed by the step from its pass's coordinates to clip space.
Matrix to_clip(const tenon_run& run, const tenon_pass& pass) {
    const float x = 2 / pass.width;
    const float y = -2 / pass.height;
    const std::span t(run.transform);
    return {t[0] * x, t[1] * y, t[2] * x, t[3] * y, t[4] * x - 1, t[5] * y + 1};
}

class Renderer {
public:
    static constexpr uint32_t renderer_capabilities = TENON_RENDERER_CAPTURE;
    static constexpr const char* graphics = TENON_GL_CONTEXT_ID;
    static constexpr std::array declared_settings{
        tenon_setting{"buffer_texels", "0", TENON_SETTING_INTEGER, 0, 0, INT32_MAX, nullptr}};

    explicit Renderer(Host host)
        : gl_(load_functions(host)), resources_(gl_),
          sprites_(gl_, resources_, host.setting<size_t>("buffer_texels")) {
        gl_.Enable(GL_BLEND);
        gl_.BlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    }

    void render(const tenon_packet& packet, tenon_output& output) {
        resources_.update(packet);
        if (output.capture == nullptr) {
            output.draw_calls = draw(packet, output.width, output.height);
            return;
        }
        const Capture capture(gl_, output);
        output.draw_calls = draw(packet, output.capture_width, output.capture_height);
        capture.finish();
    }

private:
    uint32_t draw(const tenon_packet& packet, GLsizei width, GLsizei height) {
        // Mesa asks the display for the window's size on every call of this.
        if (std::exchange(viewport_, {width, height}) != std::pair(width, height)) {
            gl_.Viewport(0, 0, width, height);
        }
        uint32_t calls = 0;
        for (const tenon_pass& pass : std::span(packet.passes, packet.pass_count)) {
            if (pass.target != TENON_TARGET_WINDOW) {
                continue;
            }
            const auto level = [](uint8_t channel) { return static_cast<float>(channel) / 255; };
            gl_.ClearColor(level(pass.clear.r), level(pass.clear.g), level(pass.clear.b), 1);
            gl_.Clear(GL_COLOR_BUFFER_BIT);

            const std::span runs(pass.runs, pass.run_count);
            sprites_.begin(runs);
            for (const tenon_run& run : runs) {
                if (run.blend == TENON_BLEND_ALPHA) {
                    clip(run.clip, pass, width, height);
                    calls += sprites_.draw(run, to_clip(run, pass));
                }
            }
            gl_.Disable(GL_SCISSOR_TEST);
        }
        return calls;
    }

    void clip(const tenon_rect& area, const tenon_pass& pass, GLsizei width, GLsizei height) const {
        const auto to_pixels = [](int64_t coordinate, float extent, GLsizei pixels) {
            const double share = static_cast<double>(coordinate) / static_cast<double>(extent);
            return static_cast<GLint>(std::lround(std::clamp(share, 0.0, 1.0) * pixels));
        };
        const GLint left = to_pixels(area.x, pass.width, width);
        const GLint top = to_pixels(area.y, pass.height, height);
        const GLint right = to_pixels(int64_t{area.x} + area.width, pass.width, width);
        const GLint bottom = to_pixels(int64_t{area.y} + area.height, pass.height, height);
        if (right - left == width && bottom - top == height) {
            gl_.Disable(GL_SCISSOR_TEST);
            return;
        }
        gl_.Enable(GL_SCISSOR_TEST);
        gl_.Scissor(left, height - bottom, std::max(right - left, 0), std::max(bottom - top, 0));
    }

    Gl gl_;
    Resources resources_;
    Sprites sprites_;
    std::pair<GLsizei, GLsizei> viewport_;
};

} // namespace
} // namespace tenon::gl

TENON_PLUGIN(tenon::gl::Renderer, tenon::AsRenderer)
