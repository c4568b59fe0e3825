#include "events.hpp"

#include <span>

#define GLFW_EXPOSE_NATIVE_X11
#include <GLFW/glfw3native.h>

namespace tenon::glfw {
namespace {

Vec2 point(double x, double y) {
    return {static_cast<float>(x), static_cast<float>(y)};
}

constexpr std::array buttons{MouseButton::Left, MouseButton::Right, MouseButton::Middle,
                             MouseButton::Back, MouseButton::Forward};

} // namespace

unsigned long Events::x11_id(GLFWwindow* window) {
    return glfwGetX11Window(window);
}

Events::Events(GLFWwindow* window) : window_(window) {
    glfwSetWindowUserPointer(window, this);
    glfwGetCursorPos(window, &x_, &y_);
    listen_to_keyboard();
    listen_to_mouse();
    listen_to_window();
}

Events& Events::of(GLFWwindow* window) {
    return *static_cast<Events*>(glfwGetWindowUserPointer(window));
}

void Events::listen_to_keyboard() {
    glfwSetKeyCallback(window_, [](GLFWwindow* window, int, int scancode, int action, int) {
        // A scancode is X11's keycode, or under Wayland the kernel's own.
        const Key key = key_from_evdev(scancode - (x11_id(window) != 0 ? 8 : 0));
        of(window).add(action == GLFW_RELEASE ? Pending(KeyUp{key}) : KeyDown{key});
    });
    // The plain character callback leaves out text under either Alt, which is the host's to decide.
    glfwSetCharModsCallback(window_, [](GLFWwindow* window, unsigned code_point, int) {
        of(window).add(Text{code_point});
    });
}

void Events::listen_to_mouse() {
    glfwSetCursorPosCallback(
        window_, [](GLFWwindow* window, double x, double y) { of(window).moved(x, y); });
    glfwSetMouseButtonCallback(window_, [](GLFWwindow* window, int index, int action, int) {
        if (Events& self = of(window); static_cast<size_t>(index) < buttons.size()) {
            const MouseButton button = buttons[static_cast<size_t>(index)];
            const Vec2 position = point(self.x_, self.y_);
            self.add(action == GLFW_PRESS ? Pending(MouseDown{button, self.captured_, position})
                                          : MouseUp{button, self.captured_, position});
        }
    });
    glfwSetScrollCallback(window_, [](GLFWwindow* window, double x, double y) {
        of(window).add(Wheel{point(-x, y)}); // GLFW counts left as positive.
    });
    glfwSetCursorEnterCallback(window_, [](GLFWwindow* window, int entered) {
        of(window).just_entered_ = entered != 0;
        of(window).add(entered != 0 ? Pending(MouseEnter{}) : MouseLeave{});
    });
}

void Events::listen_to_window() {
    glfwSetWindowFocusCallback(window_, [](GLFWwindow* window, int focused) {
        of(window).add(focused != 0 ? Pending(FocusGained{}) : FocusLost{});
    });
    glfwSetWindowIconifyCallback(window_, [](GLFWwindow* window, int iconified) {
        of(window).add(iconified != 0 ? Pending(Minimized{}) : Restored{});
    });
    glfwSetFramebufferSizeCallback(
        window_, [](GLFWwindow* window, int, int) { of(window).resized_ = true; });
    glfwSetWindowCloseCallback(window_,
                               [](GLFWwindow* window) { of(window).add(CloseRequested{}); });
    glfwSetDropCallback(window_, [](GLFWwindow* window, int count, const char** paths) {
        for (const char* path : std::span(paths, static_cast<size_t>(count))) {
            of(window).add(DroppedPath(path));
        }
    });
}

void Events::moved(double x, double y) {
    // On entering, GLFW 3.3 reports the real position even while it counts a captured one.
    if (!std::exchange(just_entered_, false) || !captured_) {
        add(MouseMove{point(x, y), point(x - x_, y - y_), captured_});
    }
    x_ = x;
    y_ = y;
}

void Events::set_cursor(Cursor cursor) {
    captured_ = cursor == Cursor::Captured;
    if (glfwRawMouseMotionSupported() == GLFW_TRUE) {
        glfwSetInputMode(window_, GLFW_RAW_MOUSE_MOTION, GLFW_TRUE);
    }
    glfwSetInputMode(window_, GLFW_CURSOR,
                     captured_                  ? GLFW_CURSOR_DISABLED
                     : cursor == Cursor::Hidden ? GLFW_CURSOR_HIDDEN
                                                : GLFW_CURSOR_NORMAL);
    glfwGetCursorPos(window_, &x_, &y_);
}

bool Events::poll(Sink sink) {
    glfwPollEvents();
    just_entered_ = false;
    for (const Pending& pending : pending_) {
        std::visit(
            [&]<class E>(const E& event) {
                if constexpr (std::is_same_v<E, DroppedPath>) {
                    sink.push(FileDropped{event});
                } else {
                    sink.push(event);
                }
            },
            pending);
    }
    pending_.clear();
    return std::exchange(resized_, false);
}

} // namespace tenon::glfw
