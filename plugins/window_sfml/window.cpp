// A window, an OpenGL context and input from SFML 2.

#include "events.hpp"
#include "gamepads.hpp"
#include "support/advice.hpp"
#include "support/desktop_window.hpp"

#include <SFML/Window.hpp>

namespace tenon::sfml {
namespace {

sf::String from_utf8(std::string_view text) {
    return sf::String::fromUtf8(text.begin(), text.end());
}

/// SFML prints its complaints, such as that Xvfb has no vsync. Tenon makes its own.
class Silence {
public:
    Silence() : before_(sf::err().rdbuf(nullptr)) {}
    ~Silence() { sf::err().rdbuf(before_); }

    Silence(const Silence&) = delete;
    Silence& operator=(const Silence&) = delete;

private:
    std::streambuf* before_;
};

class Window {
public:
    static constexpr uint32_t input_capabilities = TENON_INPUT_GAMEPADS;

    explicit Window(Host host) : gamepads_(host) {}

    void open(const tenon_window_config& config) {
        // SFML aborts if there is no display, or if it cannot make a context.
        const X11Connection display;
        if (display.window_manager_died()) {
            throw dead_window_manager();
        }
        if (!display.has_extension("GLX")) {
            throw no_gl_context("the display has no GLX");
        }
        const sf::ContextSettings context(0, 0, 0, 3, 3, sf::ContextSettings::Core);
        const sf::VideoMode mode(static_cast<unsigned>(config.width),
                                 static_cast<unsigned>(config.height));
        const NoInputMethod unused_by_tenon;
        window_ = std::make_unique<sf::Window>(mode, from_utf8(config.title), sf::Style::Default,
                                               context);
        if (!window_->setActive()) {
            throw no_gl_context("SFML cannot make its context current");
        }
        events_ = std::make_unique<Events>(*window_);
    }

    [[nodiscard]] X11Handle x11() const { return events_->tap().handle(); }
    [[nodiscard]] float refresh_rate() const { return events_->tap().refresh_rate(); }

    void present() { window_->display(); }

    void set_size(int width, int height) {
        window_->setSize({static_cast<unsigned>(width), static_cast<unsigned>(height)});
    }

    /// A driver may have no vsync, as under Xvfb. The host then keeps the pace.
    void set_vsync(bool on) { window_->setVerticalSyncEnabled(on); }

    void show_cursor(bool on) { window_->setMouseCursorVisible(on); }

    static void set_clipboard(const char* text) { sf::Clipboard::setString(from_utf8(text)); }

    static tenon_gl_function find_function(const char* name) noexcept {
        return sf::Context::getFunction(name);
    }

    void start(uint32_t wanted) { with_gamepads_ = (wanted & TENON_INPUT_GAMEPADS) != 0; }

    void poll(Sink sink) {
        events_->poll(sink);
        if (with_gamepads_) {
            gamepads_.poll(sink);
        }
    }

private:
    Silence silence_;
    std::unique_ptr<sf::Window> window_;
    std::unique_ptr<Events> events_;
    Gamepads gamepads_;
    bool with_gamepads_ = false;
};

} // namespace
} // namespace tenon::sfml

TENON_DESKTOP_WINDOW(tenon::sfml::Window)
