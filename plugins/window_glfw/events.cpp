#include "events.hpp"

#include <span>

#define GLFW_EXPOSE_NATIVE_X11
#include <GLFW/glfw3native.h>

namespace tenon::glfw {
namespace {

constexpr std::array buttons{MouseButton::Left, MouseButton::Right, MouseButton::Middle,
                             MouseButton::Back, MouseButton::Forward};

} // namespace

X11Handle Events::x11(GLFWwindow* window) {
    return {glfwGetX11Display(), glfwGetX11Window(window)};
}

Events::Events(GLFWwindow* window) : window_(window) {
    glfwSetWindowUserPointer(window, this);
    double x = 0;
    double y = 0;
    glfwGetCursorPos(window, &x, &y);
    pointer_ = point(x, y);
    listen_to_keyboard();
    listen_to_mouse();
    listen_to_window();
}

Events& Events::of(GLFWwindow* window) {
    return *static_cast<Events*>(glfwGetWindowUserPointer(window));
}

void Events::listen_to_keyboard() {
    glfwSetKeyCallback(window_, [](GLFWwindow* window, int, int scancode, int action, int) {
        const Key key = key_from_x11(scancode);
        of(window).add(action == GLFW_RELEASE ? Pending(KeyUp{key}) : KeyDown{key});
    });
    // The plain character callback leaves out text under either Alt, which is the host's to decide.
    glfwSetCharModsCallback(window_, [](GLFWwindow* window, unsigned code_point, int) {
        of(window).add(Text{code_point});
    });
}

void Events::listen_to_mouse() {
    glfwSetCursorPosCallback(window_, [](GLFWwindow* window, double x, double y) {
        of(window).pointer_ = point(x, y);
        of(window).add(MouseMove{point(x, y)});
    });
    glfwSetMouseButtonCallback(window_, [](GLFWwindow* window, int index, int action, int) {
        if (Events& self = of(window); static_cast<size_t>(index) < buttons.size()) {
            const MouseButton button = buttons[static_cast<size_t>(index)];
            self.add(action == GLFW_PRESS ? Pending(MouseDown{button, false, self.pointer_})
                                          : MouseUp{button, false, self.pointer_});
        }
    });
    glfwSetScrollCallback(window_, [](GLFWwindow* window, double x, double y) {
        of(window).add(Wheel{point(-x, y)}); // GLFW counts left as positive.
    });
    glfwSetCursorEnterCallback(window_, [](GLFWwindow* window, int entered) {
        of(window).add(entered != 0 ? Pending(MouseEnter{}) : MouseLeave{});
    });
}

void Events::listen_to_window() {
    glfwSetWindowFocusCallback(window_, [](GLFWwindow* window, int focused) {
        of(window).add(focused != 0 ? Pending(FocusGained{}) : FocusLost{});
    });
    glfwSetWindowCloseCallback(window_,
                               [](GLFWwindow* window) { of(window).add(CloseRequested{}); });
    glfwSetDropCallback(window_, [](GLFWwindow* window, int count, const char** paths) {
        for (const char* path : std::span(paths, static_cast<size_t>(count))) {
            if (path[0] == '/') { // GLFW 3.3 passes a dropped link on as if it were a file.
                of(window).add(DroppedPath(path));
            }
        }
    });
}

void Events::poll(Sink sink) {
    glfwPollEvents();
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
}

} // namespace tenon::glfw
