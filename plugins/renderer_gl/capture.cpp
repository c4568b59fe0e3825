#include "capture.hpp"

#include <algorithm>

namespace tenon::gl {

Capture::Capture(const Gl& gl, const tenon_output& output)
    : gl_(&gl), output_(&output), texture_(gl.GenTextures, gl.DeleteTextures),
      framebuffer_(gl.GenFramebuffers, gl.DeleteFramebuffers) {
    gl.BindTexture(GL_TEXTURE_2D, texture_.id());
    allocate_texture(gl, output.capture_width, output.capture_height);
    gl.BindFramebuffer(GL_FRAMEBUFFER, framebuffer_.id());
    gl.FramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture_.id(), 0);
}

void Capture::finish() const {
    const GLsizei width = output_->capture_width;
    const GLsizei height = output_->capture_height;
    gl_->ReadPixels(0, 0, width, height, GL_RGBA, GL_UNSIGNED_BYTE, output_->capture);
    const auto row = [&](GLsizei y) { return output_->capture + ptrdiff_t{4} * width * y; };
    for (GLsizei y = 0; y < height / 2; ++y) {
        std::swap_ranges(row(y), row(y + 1), row(height - 1 - y));
    }

    gl_->BindFramebuffer(GL_DRAW_FRAMEBUFFER, 0);
    gl_->BlitFramebuffer(0, 0, width, height, 0, 0, output_->width, output_->height,
                         GL_COLOR_BUFFER_BIT, GL_LINEAR);
}

} // namespace tenon::gl
