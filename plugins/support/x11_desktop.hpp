// All that SDL, GLFW and SFML do not say, or say differently, about a window on X11.
#pragma once

#include "support/x11_clipboard.hpp"
#include "support/x11_frame.hpp"
#include "support/x11_keyboard.hpp"
#include "support/x11_pointer.hpp"

namespace tenon {

class X11Desktop {
public:
    explicit X11Desktop(X11Handle library);

    X11Desktop(const X11Desktop&) = delete;
    X11Desktop& operator=(const X11Desktop&) = delete;

    /// Waits until the server has done all that the library has asked.
    void sync_library() const;

    /// Passes on the events that `library.poll(Sink)` pushes, mended, and adds those it lacks.
    void poll(auto& library, Sink sink) {
        before_library(sink);
        Mender mender{this, sink};
        const tenon_event_sink mending{&mender, mend};
        library.poll(Sink(&mending));
        after_library(sink);
    }

    [[nodiscard]] X11Frame& frame() { return frame_; }
    [[nodiscard]] X11Pointer& pointer() { return pointer_; }
    [[nodiscard]] X11Clipboard& clipboard() { return clipboard_; }

private:
    struct Mender {
        X11Desktop* desktop;
        Sink sink;
    };

    static void mend(void* mender, const tenon_event* event) noexcept;
    void before_library(Sink sink);
    void after_library(Sink sink);

    X11Handle library_;
    X11Connection connection_;
    X11Frame frame_{connection_, library_.window};
    X11Keyboard keyboard_{connection_};
    X11Pointer pointer_{connection_, library_};
    X11Clipboard clipboard_{connection_};
};

} // namespace tenon
