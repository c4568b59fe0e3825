// Drawing a frame off screen, where its size and its pixels owe nothing to the desktop.
#pragma once

#include "gl.hpp"

#include <tenon/renderer.h>

namespace tenon::gl {

class Capture {
public:
    /// What is drawn from now on goes here.
    Capture(const Gl& gl, const tenon_output& output);

    /// Fills the output's `capture`, and copies the frame to the window.
    void finish() const;

private:
    const Gl* gl_;
    const tenon_output* output_;
    Object texture_;
    Object framebuffer_;
};

} // namespace tenon::gl
