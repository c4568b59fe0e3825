// A window, an OpenGL context and input from SFML 2.

#include "events.hpp"
#include "gamepads.hpp"
#include "support/advice.hpp"
#include "support/x11_desktop.hpp"

#include <tenon/window.hpp>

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
    static constexpr uint32_t window_capabilities =
        TENON_WINDOW_VISIBLE | TENON_WINDOW_CLIPBOARD | TENON_WINDOW_CURSOR;
    static constexpr uint32_t input_capabilities =
        TENON_INPUT_KEYBOARD | TENON_INPUT_MOUSE | TENON_INPUT_GAMEPADS;

    explicit Window(Host host) : gamepads_(host) {}

    void open(const tenon_window_config& config) {
        // SFML makes a context for every window, and aborts if it cannot.
        if (!desktop_.has_extension("GLX")) {
            throw no_gl_context("the display has no GLX");
        }
        const sf::ContextSettings context(0, 0, 0, 3, 3, sf::ContextSettings::Core);
        const sf::VideoMode windowed(static_cast<unsigned>(config.width),
                                     static_cast<unsigned>(config.height));
        window_ = std::make_unique<sf::Window>(
            config.fullscreen ? sf::VideoMode::getDesktopMode() : windowed, from_utf8(config.title),
            config.fullscreen ? sf::Style::Fullscreen : sf::Style::Default, context);
        if (!window_->setActive()) {
            throw no_gl_context("SFML cannot make its context current");
        }
        events_ = std::make_unique<Events>(*window_);
        desktop_.watch(window_->getSystemHandle());
    }

    [[nodiscard]] Resized size() const {
        Resized size{static_cast<int>(window_->getSize().x),
                     static_cast<int>(window_->getSize().y)};
        size.scale = desktop_.scale();
        return size;
    }

    [[nodiscard]] float refresh_rate() const { return events_->tap().refresh_rate(); }

    void present() { window_->display(); }
    void set_title(const char* title) { window_->setTitle(from_utf8(title)); }

    void set_size(int width, int height) {
        window_->setSize({static_cast<unsigned>(width), static_cast<unsigned>(height)});
    }

    /// A driver may have no vsync, as under Xvfb. The host then keeps the pace.
    void set_vsync(bool on) { window_->setVerticalSyncEnabled(on); }

    static void set_fullscreen(bool /*on*/) {
        throw Error("SFML needs a new window for that", TENON_RESTART);
    }

    void set_cursor(Cursor cursor) { events_->set_cursor(cursor); }

    const char* clipboard() {
        const auto text = sf::Clipboard::getString().toUtf8();
        return clipboard_.assign(text.begin(), text.end()).c_str();
    }

    static void set_clipboard(const char* text) { sf::Clipboard::setString(from_utf8(text)); }

    static tenon_gl_function find_function(const char* name) noexcept {
        return sf::Context::getFunction(name);
    }

    void start(uint32_t wanted) { with_gamepads_ = (wanted & TENON_INPUT_GAMEPADS) != 0; }

    void poll(Sink sink) {
        desktop_.poll_layout(sink);
        if (events_->poll(sink)) {
            sink.push(size());
        }
        desktop_.release_lost_keys(sink);
        if (with_gamepads_) {
            gamepads_.poll(sink);
        }
    }

private:
    X11Desktop desktop_; // First: it throws if there is no display, where SFML would abort.
    Silence silence_;
    std::unique_ptr<sf::Window> window_;
    std::unique_ptr<Events> events_;
    Gamepads gamepads_;
    bool with_gamepads_ = false;
    std::string clipboard_;
};

} // namespace
} // namespace tenon::sfml

TENON_PLUGIN(tenon::sfml::Window, tenon::AsWindow, tenon::AsGlContext, tenon::AsInput)
