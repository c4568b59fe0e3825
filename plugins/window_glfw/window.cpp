// A window, an OpenGL context and input from GLFW 3.

#include "events.hpp"
#include "gamepads.hpp"
#include "support/advice.hpp"
#include "support/x11_desktop.hpp"

#include <tenon/window.hpp>

#include <algorithm>
#include <optional>
#include <span>

namespace tenon::glfw {
namespace {

std::string last_error() {
    const char* description = nullptr;
    glfwGetError(&description);
    return description != nullptr ? description : "GLFW gave no reason";
}

struct Library {
    Library() {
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
    static constexpr uint32_t window_capabilities =
        TENON_WINDOW_VISIBLE | TENON_WINDOW_CLIPBOARD | TENON_WINDOW_CURSOR;
    static constexpr uint32_t input_capabilities =
        TENON_INPUT_KEYBOARD | TENON_INPUT_MOUSE | TENON_INPUT_FILE_DROP | TENON_INPUT_MINIMIZE |
        TENON_INPUT_GAMEPADS | TENON_INPUT_GAMEPAD_DATABASE;

    void open(const tenon_window_config& config) {
        with_gl_ = config.graphics != nullptr;
        glfwWindowHint(GLFW_CLIENT_API, with_gl_ ? GLFW_OPENGL_API : GLFW_NO_API);
        glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
        glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
        glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
        glfwWindowHint(GLFW_DEPTH_BITS, 0);
        glfwWindowHint(GLFW_STENCIL_BITS, 0);
        glfwWindowHint(GLFW_AUTO_ICONIFY, GLFW_FALSE);

        windowed_ = {0, 0, config.width, config.height};
        GLFWmonitor* monitor = config.fullscreen ? glfwGetPrimaryMonitor() : nullptr;
        const Place place = place_on(monitor);
        window_.reset(glfwCreateWindow(place.width, place.height, config.title, monitor, nullptr));
        if (!window_) {
            throw with_gl_ ? no_gl_context(last_error()) : Error(last_error());
        }
        if (with_gl_) {
            glfwMakeContextCurrent(window_.get());
        }

        events_ = std::make_unique<Events>(window_.get());
        if (const unsigned long id = Events::x11_id(window_.get())) {
            desktop_.emplace().watch(id);
        }
    }

    [[nodiscard]] Resized size() const {
        Resized size;
        glfwGetWindowSize(window_.get(), &size.width, &size.height);
        glfwGetFramebufferSize(window_.get(), &size.pixel_width, &size.pixel_height);
        glfwGetWindowContentScale(window_.get(), &size.scale, nullptr);
        return size;
    }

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
        if (on) {
            glfwGetWindowPos(window_.get(), &windowed_.x, &windowed_.y);
            glfwGetWindowSize(window_.get(), &windowed_.width, &windowed_.height);
        }
        GLFWmonitor* monitor = on ? glfwGetPrimaryMonitor() : nullptr;
        const auto [x, y, width, height] = place_on(monitor);
        glfwSetWindowMonitor(window_.get(), monitor, x, y, width, height, GLFW_DONT_CARE);
    }

    void set_cursor(Cursor cursor) { events_->set_cursor(cursor); }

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
        if (desktop_) {
            desktop_->poll_layout(sink);
        }
        if (events_->poll(sink)) {
            sink.push(size());
        }
        if (desktop_) {
            desktop_->release_lost_keys(sink);
        }
        if (with_gamepads_) {
            poll_gamepads(sink);
        }
    }

private:
    struct Place {
        int x, y, width, height;
    };

    /// All of a monitor as it is, or with none the window's own place.
    [[nodiscard]] Place place_on(GLFWmonitor* monitor) const {
        const GLFWvidmode* mode = monitor != nullptr ? glfwGetVideoMode(monitor) : nullptr;
        return mode != nullptr ? Place{0, 0, mode->width, mode->height} : windowed_;
    }

    Library library_;
    std::unique_ptr<Events> events_; // Outlives the window, which calls back into it.
    std::unique_ptr<GLFWwindow, void (*)(GLFWwindow*)> window_{nullptr, glfwDestroyWindow};
    std::optional<X11Desktop> desktop_;
    Place windowed_{};
    bool with_gl_ = false;
    bool with_gamepads_ = false;
};

} // namespace
} // namespace tenon::glfw

TENON_PLUGIN(tenon::glfw::Window, tenon::AsWindow, tenon::AsGlContext, tenon::AsInput)
