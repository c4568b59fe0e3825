// What a game may ask of the window.
#pragma once

#include <tenon/display.h>

#include <string>

namespace tenon {

enum class Cursor : tenon_cursor {
    Visible = TENON_CURSOR_VISIBLE,
    Hidden = TENON_CURSOR_HIDDEN,
    Captured = TENON_CURSOR_CAPTURED,
};

/// Requests take effect before the next tick, and their results arrive as events.
class Display {
public:
    explicit Display(const tenon_host* host) : host_(host) {}

    void set_title(const std::string& title) const { calls().set_title(host_, title.c_str()); }
    void set_size(int width, int height) const { calls().set_size(host_, width, height); }

    /// Of a frame that is fitted into the window, with the pointer mapped to match. 0 turns it off.
    void set_logical_size(int width, int height) const {
        calls().set_logical_size(host_, width, height);
    }

    void set_vsync(bool on) const { calls().set_vsync(host_, on); }
    void set_fullscreen(bool on) const { calls().set_fullscreen(host_, on); }

    void set_cursor(Cursor cursor) const {
        calls().set_cursor(host_, static_cast<tenon_cursor>(cursor));
    }

    /// While on, the cursor is visible and free, whatever `set_cursor` has asked for.
    void release_cursor(bool on) const { calls().release_cursor(host_, on); }

    void set_clipboard(const std::string& text) const {
        calls().set_clipboard(host_, text.c_str());
    }

    /// Answered by a Clipboard event.
    void request_clipboard() const { calls().request_clipboard(host_); }

private:
    [[nodiscard]] const tenon_display& calls() const { return *host_->display; }

    const tenon_host* host_;
};

} // namespace tenon
