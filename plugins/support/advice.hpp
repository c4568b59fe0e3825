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

inline Error dead_window_manager() {
    return Error("the display's window manager has ended. Start it again, or use --window sdl");
}

inline std::string unknown_pad(const std::string& library, const std::string& name) {
    return library + " does not know the layout of \"" + name +
           R"(". To use it, write under [backends]: input = ["window", "sdl"])";
}

} // namespace tenon
