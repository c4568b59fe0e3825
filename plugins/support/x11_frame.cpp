#include "support/x11_frame.hpp"

#include <charconv>
#include <cstring>
#include <utility>

#include <X11/Xlib.h>
#include <X11/Xutil.h>

namespace tenon {
namespace {

constexpr const char* fullscreen_state = "_NET_WM_STATE_FULLSCREEN";

XWindowAttributes attributes_of(::Display* display, ::Window window) {
    XWindowAttributes attributes{};
    XGetWindowAttributes(display, window, &attributes);
    return attributes;
}

float read_scale(::Display* display) {
    constexpr float usual_dpi = 96;
    float dpi = usual_dpi;
    if (const char* text = XGetDefault(display, "Xft", "dpi")) {
        std::from_chars(text, text + std::strlen(text), dpi);
    }
    return dpi >= usual_dpi / 4 && dpi <= usual_dpi * 16 ? dpi / usual_dpi : 1;
}

} // namespace

X11Frame::X11Frame(const X11Connection& connection, unsigned long window)
    : connection_(&connection), window_(window), scale_(read_scale(connection.get())) {
    wait_until([&] { return attributes_of(connection.get(), window).map_state == IsViewable; });
}

void X11Frame::notice(const XEvent& event) {
    resized_ |= event.type == ConfigureNotify;
    state_changed_ |=
        event.type == PropertyNotify && event.xproperty.atom == connection_->atom("WM_STATE");
}

void X11Frame::poll(Sink sink) {
    if (std::exchange(resized_, false)) {
        sink.push(size());
    }
    if (std::exchange(state_changed_, false)) {
        sink.push_either<Minimized, Restored>(connection_->lists(window_, "WM_STATE", IconicState));
    }
}

Resized X11Frame::size() const {
    const XWindowAttributes window = attributes_of(connection_->get(), window_);
    return {.width = window.width, .height = window.height, .scale = scale_};
}

Resized X11Frame::screen() const {
    const XWindowAttributes root = attributes_of(connection_->get(), connection_->root());
    return {.width = root.width, .height = root.height, .scale = scale_};
}

void X11Frame::set_title(std::string_view title) const {
    for (const char* name : {"WM_NAME", "_NET_WM_NAME", "WM_ICON_NAME", "_NET_WM_ICON_NAME"}) {
        XChangeProperty(connection_->get(), window_, connection_->atom(name),
                        connection_->atom("UTF8_STRING"), 8, PropModeReplace,
                        reinterpret_cast<const unsigned char*>(title.data()),
                        static_cast<int>(title.size()));
    }
    XFlush(connection_->get());
}

void X11Frame::set_fullscreen(bool on) const {
    const X11Connection& x11 = *connection_;
    if (x11.lists(x11.root(), "_NET_SUPPORTED", x11.atom(fullscreen_state)) &&
        !x11.window_manager_died()) {
        XEvent request{};
        request.xclient.type = ClientMessage;
        request.xclient.window = window_;
        request.xclient.message_type = x11.atom("_NET_WM_STATE");
        request.xclient.format = 32;
        request.xclient.data.l[0] = on ? 1 : 0;
        request.xclient.data.l[1] = static_cast<long>(x11.atom(fullscreen_state));
        XSendEvent(x11.get(), x11.root(), False, SubstructureNotifyMask | SubstructureRedirectMask,
                   &request);
    } else if (on) { // With no window manager. The host puts the size back.
        const Resized whole = screen();
        XMoveResizeWindow(x11.get(), window_, 0, 0, static_cast<unsigned>(whole.width),
                          static_cast<unsigned>(whole.height));
    }
    XSync(x11.get(), False); // A request for a size may follow, on the library's connection.
}

void X11Frame::wait_for_fullscreen(const Resized& before) const {
    wait_until([&] { return before == screen() || size() != before; });
}

} // namespace tenon
