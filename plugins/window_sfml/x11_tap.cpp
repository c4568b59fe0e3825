#include "x11_tap.hpp"

#include <algorithm>
#include <span>
#include <vector>

#include <X11/XKBlib.h>
#include <X11/Xlibint.h>
#include <X11/extensions/Xrandr.h>
#undef min
#undef max

// NOLINTNEXTLINE(readability-identifier-naming): <GL/glx.h> would bring all of OpenGL's headers.
extern "C" Display* glXGetCurrentDisplay();

namespace tenon::sfml {

using Converter = Bool (*)(::Display*, XEvent*, xEvent*);

struct X11Tap::State {
    ::Display* display = glXGetCurrentDisplay();
    ::Window window = 0;
    std::array<Converter, FocusOut + 1> converters{};
    std::vector<XEvent> held_back{};
    size_t passed = 0;
};

namespace {

/// Xlib gives a converter no pointer of its owner's.
X11Tap::State* tapped = nullptr;

/// The types from KeyPress to FocusOut are keys, buttons, motion, crossing and focus.
constexpr int first_type = KeyPress;
constexpr int last_type = FocusOut;

Bool hold_back(::Display* display, XEvent* event, xEvent* wire) {
    constexpr unsigned sent_by_a_client = 0x80;
    const Bool converted =
        tapped->converters[wire->u.u.type & ~sent_by_a_client](display, event, wire);
    if (converted == False || event->xany.window != tapped->window) {
        return converted;
    }
    // SFML takes every grab by the window manager for a change of focus.
    const bool about_focus = event->type == FocusIn || event->type == FocusOut;
    if (!about_focus || (event->xfocus.mode != NotifyGrab && event->xfocus.mode != NotifyUngrab)) {
        tapped->held_back.push_back(*event);
    }
    return False;
}

} // namespace

X11Tap::X11Tap(unsigned long window) : state_(std::make_unique<State>()) {
    state_->window = window;
    tapped = state_.get();
    // Seeing one event at a time, SFML could not tell a repeat's false release from a real one.
    XkbSetDetectableAutoRepeat(state_->display, True, nullptr);
    for (int type = first_type; type <= last_type; ++type) {
        state_->converters[static_cast<size_t>(type)] =
            XESetWireToEvent(state_->display, type, hold_back);
    }
}

X11Tap::~X11Tap() {
    for (int type = first_type; type <= last_type; ++type) {
        XESetWireToEvent(state_->display, type, state_->converters[static_cast<size_t>(type)]);
    }
    tapped = nullptr;
}

X11Handle X11Tap::handle() const {
    return {state_->display, state_->window};
}

bool X11Tap::pass_one(Sink sink) {
    if (state_->passed == state_->held_back.size()) {
        state_->held_back.clear();
        state_->passed = 0;
        return false;
    }
    XEvent event = state_->held_back[state_->passed++];
    XPutBackEvent(state_->display, &event);

    if (event.type == KeyPress) {
        sink.push(KeyDown{key_from_x11(event.xkey.keycode)});
        typing_.press(event, sink);
    } else if (event.type == KeyRelease) {
        sink.push(KeyUp{key_from_x11(event.xkey.keycode)});
    } else if (event.type == EnterNotify) {
        sink.push(MouseEnter{});
        sink.push(MouseMove{point(event.xcrossing.x, event.xcrossing.y)});
    } else if (event.type == LeaveNotify) {
        sink.push(MouseLeave{});
    }
    return true;
}

float X11Tap::refresh_rate() const {
    int unused = 0;
    if (XRRQueryExtension(state_->display, &unused, &unused) == False) {
        return 0;
    }
    const std::unique_ptr<XRRScreenResources, void (*)(XRRScreenResources*)> screen(
        XRRGetScreenResourcesCurrent(state_->display, state_->window), XRRFreeScreenResources);
    if (!screen) {
        return 0;
    }
    float fastest = 0;
    for (const RRCrtc id : std::span(screen->crtcs, static_cast<size_t>(screen->ncrtc))) {
        const std::unique_ptr<XRRCrtcInfo, void (*)(XRRCrtcInfo*)> output(
            XRRGetCrtcInfo(state_->display, screen.get(), id), XRRFreeCrtcInfo);
        for (const XRRModeInfo& mode :
             std::span(screen->modes, static_cast<size_t>(screen->nmode))) {
            if (output && mode.id == output->mode && mode.hTotal != 0 && mode.vTotal != 0) {
                fastest = std::max(fastest, static_cast<float>(mode.dotClock) /
                                                static_cast<float>(mode.hTotal * mode.vTotal));
            }
        }
    }
    return fastest;
}

} // namespace tenon::sfml
