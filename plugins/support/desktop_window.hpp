// Completes a library's window, so that on X11 no game can tell which library it is.
#pragma once

#include "support/x11_desktop.hpp"

#include <tenon/window.hpp>

namespace tenon {

/// A library that also runs on other display systems, and there does everything itself.
template <class Library>
concept Portable = requires(Library window) { window.set_fullscreen(true); };

/// `Library` opens a window that is not fullscreen, and gives its `x11()` handle. On X11 it leaves
/// the size, title, fullscreen, minimising, capture and pasting to this class.
template <class Library> class DesktopWindow : public Library {
public:
    using Library::Library;

    static constexpr uint32_t window_capabilities =
        TENON_WINDOW_VISIBLE | TENON_WINDOW_CLIPBOARD | TENON_WINDOW_CURSOR;
    static constexpr uint32_t input_capabilities = Library::input_capabilities |
                                                   TENON_INPUT_KEYBOARD | TENON_INPUT_MOUSE |
                                                   TENON_INPUT_MINIMIZE;

    void open(const tenon_window_config& config) {
        Library::open(config);
        if (const X11Handle handle = Library::x11(); handle.display != nullptr) {
            x11_.emplace(handle);
        }
        set_title(config.title);
        if (config.fullscreen) {
            const Resized before = size();
            set_fullscreen(true);
            if (x11_) {
                x11_->frame().wait_for_fullscreen(before);
            }
        }
    }

    [[nodiscard]] Resized size() {
        if constexpr (Portable<Library>) {
            if (!x11_) {
                return Library::size();
            }
        }
        return x11_->frame().size();
    }

    void set_title(const char* title) {
        if (x11_) {
            x11_->frame().set_title(title);
        } else if constexpr (Portable<Library>) {
            Library::set_title(title);
        }
    }

    void set_fullscreen(bool on) {
        if (x11_) {
            x11_->sync_library();
            x11_->frame().set_fullscreen(on);
        } else if constexpr (Portable<Library>) {
            Library::set_fullscreen(on);
        }
    }

    void set_cursor(Cursor cursor) {
        Library::show_cursor(cursor == Cursor::Visible);
        if (x11_) {
            x11_->pointer().set_captured(cursor == Cursor::Captured);
        } else if constexpr (Portable<Library>) {
            Library::capture_cursor(cursor == Cursor::Captured);
        }
    }

    const char* clipboard() {
        if constexpr (Portable<Library>) {
            if (!x11_) {
                return Library::clipboard();
            }
        }
        return x11_->clipboard().paste();
    }

    void set_clipboard(const char* text) {
        Library::set_clipboard(text);
        if (x11_) {
            x11_->sync_library();
            x11_->clipboard().note_copy(text);
        }
    }

    void poll(Sink sink) {
        if (x11_) {
            x11_->poll(static_cast<Library&>(*this), sink);
        } else {
            Library::poll(sink);
        }
    }

private:
    std::optional<X11Desktop> x11_;
};

} // namespace tenon

/// Exports a library's window as a whole backend.
#define TENON_DESKTOP_WINDOW(Library) \
    TENON_PLUGIN(tenon::DesktopWindow<Library>, tenon::AsWindow, tenon::AsGlContext, tenon::AsInput)
