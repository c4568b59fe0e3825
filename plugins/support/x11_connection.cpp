#include "support/x11_connection.hpp"

#include "support/advice.hpp"

#include <tenon/event.h>

#include <chrono>
#include <cstring>
#include <thread>

#include <X11/Xlibint.h>
#undef min
#undef max

namespace tenon {

X11Connection::X11Connection() : display_(XOpenDisplay(nullptr), XCloseDisplay) {
    if (!display_) {
        const std::string name = XDisplayName(nullptr);
        throw no_display(name.empty() ? "DISPLAY is not set" : "nothing answers at " + name);
    }
    // Another program's window may go at any moment, and Xlib's own answer to that is to exit.
    XESetWireToError(get(), BadWindow, [](::Display*, XErrorEvent*, xError*) { return False; });
}

unsigned long X11Connection::root() const {
    return XDefaultRootWindow(get());
}

unsigned long X11Connection::atom(const char* name) const {
    return XInternAtom(get(), name, False);
}

bool X11Connection::has_extension(const char* name) const {
    int unused = 0;
    return XQueryExtension(get(), name, &unused, &unused, &unused) != 0;
}

X11Connection::Property X11Connection::read(unsigned long window, const char* name) const {
    Property property;
    int bits = 0;
    unsigned long count = 0;
    unsigned long unread = 0;
    unsigned char* data = nullptr;
    XGetWindowProperty(get(), window, atom(name), 0, TENON_MAX_PAYLOAD / 4 + 1, False,
                       AnyPropertyType, &property.type, &bits, &count, &unread, &data);
    if (const std::unique_ptr<void, int (*)(void*)> owned{data, XFree}) {
        const size_t width = bits == 32 ? sizeof(long) : static_cast<size_t>(bits) / 8;
        property.bytes.assign(data, data + count * width);
    }
    return property;
}

bool X11Connection::lists(unsigned long window, const char* name, unsigned long item) const {
    const std::string bytes = read(window, name).bytes;
    for (size_t at = 0; at + sizeof item <= bytes.size(); at += sizeof item) {
        if (std::memcmp(&bytes[at], &item, sizeof item) == 0) {
            return true;
        }
    }
    return false;
}

bool X11Connection::window_manager_died() const {
    constexpr const char* mark = "_NET_SUPPORTING_WM_CHECK";
    const std::string bytes = read(root(), mark).bytes;
    ::Window manager = None;
    bytes.copy(reinterpret_cast<char*>(&manager), sizeof manager);
    return manager != None && !lists(manager, mark, manager);
}

bool wait_until(const std::function<bool()>& done) {
    using namespace std::chrono_literals;
    const auto deadline = std::chrono::steady_clock::now() + 2s;
    while (!done()) {
        if (std::chrono::steady_clock::now() > deadline) {
            return false;
        }
        std::this_thread::sleep_for(500us);
    }
    return true;
}

} // namespace tenon
