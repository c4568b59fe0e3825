// A window as a class. <tenon/window.h> and <tenon/gl_context.h> have the rules.
#pragma once

#include <tenon/gl_context.h>
#include <tenon/input.hpp>
#include <tenon/window.h>

#include <bit>

namespace tenon {

/// For a class with `window_capabilities` and the member functions that this table calls.
template <class T> struct AsWindow {
    static constexpr const char* id = TENON_WINDOW_ID;

    static consteval tenon_window make_table() {
        using Self = tenon_instance*;
        tenon_window calls{};
        calls.size = sizeof(tenon_window);
        calls.capabilities = T::window_capabilities;
        calls.open = [](Self self, const tenon_window_config* config) {
            return enter<T>(self, [&](T& window) { window.open(*config); });
        };
        calls.measure = [](Self self, tenon_window_size* size, float* refresh_rate) {
            return enter<T>(self, [&](T& window) {
                *size = std::bit_cast<tenon_window_size>(Resized{window.size()});
                *refresh_rate = window.refresh_rate();
            });
        };
        calls.present = [](Self self) {
            return enter<T>(self, [](T& window) { window.present(); });
        };
        calls.set_title = [](Self self, const char* title) {
            return enter<T>(self, [&](T& window) { window.set_title(title); });
        };
        calls.set_size = [](Self self, int32_t width, int32_t height) {
            return enter<T>(self, [&](T& window) { window.set_size(width, height); });
        };
        calls.set_vsync = [](Self self, bool on) {
            return enter<T>(self, [&](T& window) { window.set_vsync(on); });
        };
        calls.set_fullscreen = [](Self self, bool on) {
            return enter<T>(self, [&](T& window) { window.set_fullscreen(on); });
        };
        if constexpr ((T::window_capabilities & TENON_WINDOW_CURSOR) != 0) {
            calls.set_cursor = [](Self self, tenon_cursor cursor) {
                return enter<T>(self, [&](T& window) { window.set_cursor(Cursor{cursor}); });
            };
        }
        if constexpr ((T::window_capabilities & TENON_WINDOW_CLIPBOARD) != 0) {
            calls.clipboard = [](Self self, const char** text) {
                return enter<T>(self, [&](T& window) { *text = window.clipboard(); });
            };
            calls.set_clipboard = [](Self self, const char* text) {
                return enter<T>(self, [&](T& window) { window.set_clipboard(text); });
            };
        }
        return calls;
    }

    static constexpr tenon_window table = make_table();
};

/// For a class with `tenon_gl_function find_function(const char* name) noexcept`.
template <class T> struct AsGlContext {
    static constexpr const char* id = TENON_GL_CONTEXT_ID;

    static tenon_gl_function find_function(tenon_instance* self, const char* name) noexcept {
        return object_of<T>(self).find_function(name);
    }

    static constexpr tenon_gl_context table{sizeof(tenon_gl_context), 0, find_function};
};

} // namespace tenon
