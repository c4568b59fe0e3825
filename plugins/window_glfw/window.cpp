// A window, an OpenGL context and input from GLFW 3.

#include "events.hpp"
#include "gamepads.hpp"
#include "support/advice.hpp"
#include "support/desktop_window.hpp"

#include <algorithm>
#include <cstdlib>
#include <span>

namespace tenon::glfw {
namespace {

std::string last_error() {
    const char* description = nullptr;
    glfwGetError(&description);
    return description != nullptr ? description : "GLFW gave no reason";
}

/// X11 wherever there is one, as SDL chooses. From 3.4, GLFW has Wayland too.
bool choose_x11() {
#ifdef GLFW_PLATFORM_WAYLAND
    const auto is_set = [](const char* variable) {
        const char* value = std::getenv(variable);
        return value != nullptr && *value != '\0';
    };
    const bool wayland = !is_set("DISPLAY") && is_set("WAYLAND_DISPLAY");
    glfwInitHint(GLFW_PLATFORM, wayland ? GLFW_PLATFORM_WAYLAND : GLFW_PLATFORM_X11);
    return !wayland;
#else
    return true;
#endif
}

struct Library {
    Library() {
        if (choose_x11() && X11Connection().window_manager_died()) {
            throw dead_window_manager();
        }
        if (glfwInit() == GLFW_FALSE) {
            throw no_display(last_error());
        }
    }
    ~Library() { glfwTerminate(); }

    Library(const Library&) = delete;
    Library& operator=(const Library&) = delete;
};

class Window {
public:
    static constexpr uint32_t input_capabilities =
        TENON_INPUT_FILE_DROP | TENON_INPUT_GAMEPADS | TENON_INPUT_GAMEPAD_DATABASE;

    explicit Window(Host host) : gamepads_(host) {}

    void open(const tenon_window_config& config) {
        with_gl_ = config.graphics != nullptr;
        glfwWindowHint(GLFW_CLIENT_API, with_gl_ ? GLFW_OPENGL_API : GLFW_NO_API);
        glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
        glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
        glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
        glfwWindowHint(GLFW_DEPTH_BITS, 0);
        glfwWindowHint(GLFW_STENCIL_BITS, 0);

        window_.reset(
            glfwCreateWindow(config.width, config.height, config.title, nullptr, nullptr));
        if (!window_) {
            throw with_gl_ ? no_gl_context(last_error()) : Error(last_error());
        }
        if (with_gl_) {
            glfwMakeContextCurrent(window_.get());
        }

        events_ = std::make_unique<Events>(window_.get());
    }

    [[nodiscard]] X11Handle x11() const { return Events::x11(window_.get()); }
    [[nodiscard]] Resized size() const { return events_->size(); }

    /// Of the fastest display, so that it holds wherever the window is moved.
    static float refresh_rate() {
        int count = 0;
        GLFWmonitor** monitors = glfwGetMonitors(&count);
        int fastest = 0;
        for (GLFWmonitor* monitor : std::span(monitors, static_cast<size_t>(count))) {
            const GLFWvidmode* mode = glfwGetVideoMode(monitor);
            fastest = std::max(fastest, mode != nullptr ? mode->refreshRate : 0);
        }
        return static_cast<float>(fastest);
    }

    void present() {
        if (with_gl_) {
            glfwSwapBuffers(window_.get());
        }
    }

    void set_title(const char* title) { glfwSetWindowTitle(window_.get(), title); }
    void set_size(int width, int height) { glfwSetWindowSize(window_.get(), width, height); }

    /// A driver may have no vsync, as under Xvfb. The host then keeps the pace.
    static void set_vsync(bool on) { glfwSwapInterval(on ? 1 : 0); }

    void set_fullscreen(bool on) {
        GLFWmonitor* monitor = glfwGetPrimaryMonitor();
        if (monitor == nullptr || on == (glfwGetWindowMonitor(window_.get()) != nullptr)) {
            return;
        }
        windowed_ = on ? size() : windowed_;
        glfwSetWindowMonitor(window_.get(), on ? monitor : nullptr, 0, 0, windowed_.width,
                             windowed_.height, GLFW_DONT_CARE);
    }

    void show_cursor(bool on) {
        glfwSetInputMode(window_.get(), GLFW_CURSOR, on ? GLFW_CURSOR_NORMAL : GLFW_CURSOR_HIDDEN);
    }

    void capture_cursor(bool on) { events_->capture_cursor(on); }

    static const char* clipboard() {
        const char* text = glfwGetClipboardString(nullptr);
        return text != nullptr ? text : "";
    }

    static void set_clipboard(const char* text) { glfwSetClipboardString(nullptr, text); }

    static tenon_gl_function find_function(const char* name) noexcept {
        return glfwGetProcAddress(name);
    }

    void start(uint32_t wanted) { with_gamepads_ = (wanted & TENON_INPUT_GAMEPADS) != 0; }

    void poll(Sink sink) {
        events_->poll(sink);
        if (with_gamepads_) {
            gamepads_.poll(sink);
        }
    }

private:
    Library library_;
    std::unique_ptr<Events> events_; // Outlives the window, which calls back into it.
    std::unique_ptr<GLFWwindow, void (*)(GLFWwindow*)> window_{nullptr, glfwDestroyWindow};
    Gamepads gamepads_;
    Resized windowed_;
    bool with_gl_ = false;
    bool with_gamepads_ = false;
};

} // namespace
} // namespace tenon::glfw

TENON_DESKTOP_WINDOW(tenon::glfw::Window)
