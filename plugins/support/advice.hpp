// Mends that every window backend gives in the same words.
#pragma once

#include <tenon/error.hpp>

namespace tenon {

inline Error no_display(const std::string& reason) {
    return Error("there is no display (" + reason +
                 "). Set DISPLAY, or run without one: --window headless");
}

inline Error no_gl_context(const std::string& reason) {
    return Error("it cannot make an OpenGL 3.3 core context (" + reason +
                 "). Update the graphics driver, or install Mesa's (libgl1-mesa-dri)");
}

} // namespace tenon
