#include "events.hpp"

#include "support/code_points.hpp"

#include <span>
#include <utility>

#define GLFW_EXPOSE_NATIVE_X11
#include <GLFW/glfw3native.h>

namespace tenon::glfw {
namespace {

constexpr std::array mouse_buttons{MouseButton::Left, MouseButton::Right, MouseButton::Middle,
                                   MouseButton::Back, MouseButton::Forward};

Vec2 pointer_of(GLFWwindow* window) {
    double x = 0;
    double y = 0;
    glfwGetCursorPos(window, &x, &y);
    return point(x, y);
}

} // namespace

X11Handle Events::x11(GLFWwindow* window) {
    return {glfwGetX11Display(), glfwGetX11Window(window)};
}

Events::Events(GLFWwindow* window)
    : window_(window), on_x11_(x11(window).display != nullptr), pointer_(pointer_of(window)) {
    glfwSetWindowUserPointer(window, this);
    listen_to_keyboard();
    listen_to_mouse();
    listen_to_window();
}

Events& Events::of(GLFWwindow* window) {
    return *static_cast<Events*>(glfwGetWindowUserPointer(window));
}

Resized Events::size() const {
    Resized size;
    glfwGetWindowSize(window_, &size.width, &size.height);
    glfwGetFramebufferSize(window_, &size.pixel_width, &size.pixel_height);
    glfwGetWindowContentScale(window_, &size.scale, nullptr);
    return size;
}

void Events::capture_cursor(bool on) {
    if (on) { // Showing or hiding the cursor ends a capture.
        glfwSetInputMode(window_, GLFW_CURSOR, GLFW_CURSOR_DISABLED);
        glfwSetInputMode(window_, GLFW_RAW_MOUSE_MOTION, glfwRawMouseMotionSupported());
    }
    captured_ = on;
    pointer_ = pointer_of(window_);
}

/// GLFW names only the keys that type, and does not say when the layout changes.
void Events::add_meanings() {
    for (int code = 0; code < int{TENON_KEY_LIMIT}; ++code) {
        const Key key = key_from_evdev(code);
        if (const char* name =
                key != Key::Unknown ? glfwGetKeyName(GLFW_KEY_UNKNOWN, code) : nullptr) {
            add(KeyMeaning{key, {}, code_points(name)[0]});
        }
    }
}

void Events::listen_to_keyboard() {
    glfwSetKeyCallback(window_, [](GLFWwindow* window, int, int scancode, int action, int) {
        const Key key = of(window).on_x11_ ? key_from_x11(scancode) : key_from_evdev(scancode);
        of(window).add(action == GLFW_RELEASE ? Pending(KeyUp{key}) : KeyDown{key});
    });
    // The plain character callback leaves out text under either Alt, which is the host's to decide.
    glfwSetCharModsCallback(window_, [](GLFWwindow* window, unsigned code_point, int) {
        of(window).add(Text{code_point});
    });
}

void Events::listen_to_mouse() {
    glfwSetCursorPosCallback(window_, [](GLFWwindow* window, double x, double y) {
        Events& self = of(window);
        const Vec2 before = std::exchange(self.pointer_, point(x, y));
        self.add(MouseMove{self.pointer_, self.pointer_ - before, self.captured_});
    });
    glfwSetMouseButtonCallback(window_, [](GLFWwindow* window, int index, int action, int) {
        if (Events& self = of(window); static_cast<size_t>(index) < mouse_buttons.size()) {
            const MouseButton button = mouse_buttons[static_cast<size_t>(index)];
            self.add(action == GLFW_PRESS
                         ? Pending(MouseDown{button, self.captured_, self.pointer_})
                         : MouseUp{button, self.captured_, self.pointer_});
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
        if (focused != 0 && !of(window).on_x11_) {
            of(window).add_meanings();
        }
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
    if (!on_x11_ && size() != size_) {
        sink.push(size_ = size());
    }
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
