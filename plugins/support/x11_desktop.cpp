#include "support/x11_desktop.hpp"

#include <X11/Xlib.h>

namespace tenon {
namespace {

/// An event of any type, which a Sink passes on as it is.
struct Wrapped {
    tenon_event envelope;

    friend tenon_event wrap(const Wrapped& event) { return event.envelope; }
};

/// Another connection can name the window only once the server has made it.
X11Handle synced(X11Handle library) {
    XSync(library.display, False);
    return library;
}

} // namespace

X11Desktop::X11Desktop(X11Handle library) : library_(synced(library)) {
    XSelectInput(connection_.get(), library.window,
                 FocusChangeMask | PointerMotionMask | PropertyChangeMask | StructureNotifyMask);
    XSync(connection_.get(), False);
}

void X11Desktop::sync_library() const {
    synced(library_);
}

void X11Desktop::before_library(Sink sink) {
    while (XPending(connection_.get()) > 0) {
        XEvent event;
        XNextEvent(connection_.get(), &event);
        frame_.notice(event);
        keyboard_.notice(event);
        pointer_.notice(event, sink);
    }
    keyboard_.poll_layout(sink);
    pointer_.before_library();
}

void X11Desktop::mend(void* mender, const tenon_event* event) noexcept {
    const auto [desktop, sink] = *static_cast<Mender*>(mender);
    if (!desktop->pointer_.forward(*event, sink)) {
        sink.push(Wrapped{*event});
    }
}

void X11Desktop::after_library(Sink sink) {
    pointer_.after_library(sink);
    keyboard_.release_lost_keys(sink);
    frame_.poll(sink);
}

} // namespace tenon
