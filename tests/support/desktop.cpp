#include "support/desktop.hpp"

#include <X11/Xlib.h>
#include <X11/Xutil.h>

namespace tenon::test {

Desktop::Desktop(const Words& server_options)
    : server_(Words{"Xvfb", "-displayfd", "1", "-screen", "0", "1600x900x24", "-nolisten", "tcp",
                    "-noreset"} +
              server_options) {
    if (!eventually([&] { return server_.out().ends_with('\n'); })) {
        throw std::runtime_error("Xvfb did not start: " + server_.err());
    }
    setenv("DISPLAY", (":" + std::to_string(std::stoi(server_.out()))).c_str(), 1);

    // It runs this command once it is ready for windows.
    window_manager_.emplace(Words{"openbox", "--sm-disable", "--startup", "echo managing"});
    if (const testing::AssertionResult ready = window_manager_->says("managing"); !ready) {
        throw std::runtime_error(ready.message());
    }
}

Desktop::~Desktop() {
    unsetenv("DISPLAY");
}

unsigned long Desktop::find_window(const std::string& title) {
    unsigned long id = 0;
    const auto is_listed = [&] {
        std::istringstream lines(run({"wmctrl", "-l"}, {"LC_ALL=C.UTF-8"}).out);
        for (std::string line; std::getline(lines, line);) {
            id = line.ends_with(" " + title) ? std::stoul(line, nullptr, 16) : id;
        }
        return id != 0;
    };
    return eventually(is_listed) ? id : throw std::runtime_error("no window is called " + title);
}

Pixels Desktop::grab(unsigned long window) {
    const std::unique_ptr<Display, int (*)(Display*)> display(XOpenDisplay(nullptr), XCloseDisplay);
    XWindowAttributes size{};
    XGetWindowAttributes(display.get(), window, &size);
    XImage* image =
        XGetImage(display.get(), window, 0, 0, size.width, size.height, AllPlanes, ZPixmap);
    Pixels pixels(size.width, size.height, [&](int x, int y) {
        const unsigned long value = XGetPixel(image, x, y);
        return Rgba{uint8_t(value >> 16U), uint8_t(value >> 8U), uint8_t(value)};
    });
    XDestroyImage(image);
    return pixels;
}

} // namespace tenon::test
