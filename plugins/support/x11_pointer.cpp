#include "support/x11_pointer.hpp"

#include <X11/Xlib.h>

namespace tenon {

void X11Pointer::notice(XEvent& event, Sink sink) {
    if (const std::optional<Vec2> move = raw_.read(event); move && holding_) {
        sink.push(MouseMove{{}, *move, true});
    } else if (event.type == MotionNotify) {
        at_origin_ = event.xmotion.x == 0 && event.xmotion.y == 0;
    }
}

void X11Pointer::before_library() {
    if (holding_ && !(captured_ && focused_)) {
        let_go();
    }
    if (!captured_ && home_) {
        home_.reset();
        stale_ = true;
    }
}

bool X11Pointer::forward(const tenon_event& event, Sink sink) {
    const bool trusted = !holding_ && !stale_;
    switch (event.type) {
    case MouseMove::type:
        // GLFW 3.3 also follows a file that is being dragged over the window.
        if (trusted && !home_ && (hovered_ || buttons_.any())) {
            sink.push(unwrap<MouseMove>(event));
        }
        return true;
    case MouseDown::type: forward_button(unwrap<MouseDown>(event), sink); break;
    case MouseUp::type: forward_button(unwrap<MouseUp>(event), sink); break;
    case MouseEnter::type:
        if (trusted) {
            hover(true, sink);
        }
        break;
    case MouseLeave::type:
        // X11 says this too when a window manager looks at a click, or moves the window.
        may_leave_ = trusted && locate().inside;
        if (trusted && !may_leave_) {
            hover(false, sink);
        }
        break;
    case FocusGained::type:
        focused_ = true;
        sink.push(FocusGained{});
        break;
    case FocusLost::type:
        focused_ = false;
        buttons_.reset();
        sink.push(FocusLost{});
        break;
    default: return false;
    }
    grab_due_ = true;
    return true;
}

template <class E> void X11Pointer::forward_button(E event, Sink sink) {
    if (const auto index = static_cast<size_t>(event.button); index < buttons_.size()) {
        buttons_[index] = E::type == MouseDown::type;
        event.captured = home_.has_value() || (stale_ && release_due_);
        sink.push(event);
    }
}

void X11Pointer::after_library(Sink sink) {
    if (stale_ || may_leave_ || at_origin_) {
        const auto [position, inside] = locate();
        if (!holding_ && inside != hovered_) {
            hover(inside, sink);
        }
        // GLFW 3.3 takes a move to 0, 0 for one that it made itself.
        if (inside && !home_ && (stale_ || (at_origin_ && position == Vec2{}))) {
            sink.push(MouseMove{position});
        }
        stale_ = at_origin_ = false;
    }
    if (captured_ && focused_) {
        hold(sink);
    } else if (release_due_ && buttons_.none()) {
        release_due_ = false;
        XUngrabPointer(library_.display, CurrentTime);
        XFlush(library_.display);
    }
}

X11Pointer::Whereabouts X11Pointer::locate() const {
    int x = 0;
    int y = 0;
    const auto child_under_pointer = [&](::Window parent) {
        ::Window root = None;
        ::Window child = None;
        int unused = 0;
        unsigned buttons = 0;
        XQueryPointer(connection_->get(), parent, &root, &child, &unused, &unused, &x, &y,
                      &buttons);
        return child;
    };
    // Down through the windows under the pointer, since another one may cover this one.
    ::Window under = connection_->root();
    while (under != None && under != library_.window) {
        under = child_under_pointer(under);
    }
    child_under_pointer(library_.window);
    return {point(x, y), under != None};
}

void X11Pointer::hover(bool inside, Sink sink) {
    hovered_ = inside;
    may_leave_ = false;
    sink.push_either<MouseEnter, MouseLeave>(inside);
}

void X11Pointer::hold(Sink sink) {
    if (!holding_) {
        raw_.listen(true);
        home_ = home_ ? home_ : locate().position;
        holding_ = grab_due_ = true;
        hover(true, sink);
    }
    if (grab_due_) {
        grab_due_ = !grab(true);
    }
}

void X11Pointer::let_go() {
    raw_.listen(false);
    holding_ = false;
    // Until its buttons are up the pointer stays grabbed, so that a release outside is not lost.
    release_due_ = true;
    if (buttons_.none() || !grab(false)) {
        XUngrabPointer(library_.display, CurrentTime);
    }
    XWarpPointer(library_.display, None, library_.window, 0, 0, 0, 0, static_cast<int>(home_->x),
                 static_cast<int>(home_->y));
    XSync(library_.display, False); // So all that is stale lies in the library's next events.
    stale_ = true;
}

bool X11Pointer::grab(bool confine) const {
    constexpr unsigned wanted = ButtonPressMask | ButtonReleaseMask | PointerMotionMask;
    return XGrabPointer(library_.display, library_.window, True, wanted, GrabModeAsync,
                        GrabModeAsync, confine ? library_.window : None, None,
                        CurrentTime) == GrabSuccess;
}

} // namespace tenon
