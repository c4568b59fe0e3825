// A window that needs no display: for tests, replays, screenshots and servers.

#include "egl_context.hpp"

#include <tenon/window.hpp>

namespace tenon::headless {
namespace {

class Window {
public:
    static constexpr uint32_t window_capabilities = TENON_WINDOW_CLIPBOARD;
    static constexpr uint32_t input_capabilities = 0;

    void open(const tenon_window_config& config) {
        size_ = {config.width, config.height};
        if (config.graphics != nullptr) {
            context_ = std::make_unique<EglContext>(config.width, config.height);
        }
    }

    [[nodiscard]] Resized size() const { return size_; }
    static float refresh_rate() { return 0; }

    void present() {
        if (context_) {
            context_->present();
        }
    }

    void set_size(int width, int height) {
        size_ = {width, height};
        resized_ = true;
        if (context_) {
            context_->resize(width, height);
        }
    }

    // Nobody sees it, as its capabilities say, so these have nothing to change.
    static void set_title(const char* /*title*/) {}
    static void set_vsync(bool /*on*/) {}
    static void set_fullscreen(bool /*on*/) {}

    [[nodiscard]] const char* clipboard() const { return clipboard_.c_str(); }
    void set_clipboard(const char* text) { clipboard_ = text; }

    tenon_gl_function find_function(const char* name) const noexcept {
        return context_ ? context_->find_function(name) : nullptr;
    }

    void poll(Sink sink) {
        if (std::exchange(resized_, false)) {
            sink.push(size_);
        }
    }

private:
    Resized size_;
    bool resized_ = false;
    std::unique_ptr<EglContext> context_;
    std::string clipboard_;
};

} // namespace
} // namespace tenon::headless

TENON_PLUGIN(tenon::headless::Window, tenon::AsWindow, tenon::AsGlContext, tenon::AsInput)
