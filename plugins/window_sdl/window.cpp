// A window, an OpenGL context and input from SDL 2.

#include "events.hpp"
#include "support/advice.hpp"
#include "support/desktop_window.hpp"
#include "support/sdl_gamepads.hpp"

#include <algorithm>

namespace tenon::sdl {
namespace {

SdlSubsystem start_video() try { return SdlSubsystem(SDL_INIT_VIDEO); } catch (const Error& error) {
    throw no_display(error.what());
}

class Window {
public:
    static constexpr uint32_t input_capabilities =
        TENON_INPUT_FILE_DROP | SdlGamepads::input_capabilities;

    Window() {
        // With no display, SDL 2.26 falls back on drivers that show nothing.
        const std::string driver = SDL_GetCurrentVideoDriver();
        if (driver == "offscreen" || driver == "dummy" || driver == "evdev") {
            throw no_display("SDL has only its " + driver + " driver");
        }
    }

    void open(const tenon_window_config& config) {
        const bool with_gl = config.graphics != nullptr;
        SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
        SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
        SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 3);
        SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE);
        for (const SDL_GLattr channel : {SDL_GL_RED_SIZE, SDL_GL_GREEN_SIZE, SDL_GL_BLUE_SIZE}) {
            SDL_GL_SetAttribute(channel, 8);
        }
        SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0);

        Uint32 flags = SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI;
        flags |= with_gl ? Uint32{SDL_WINDOW_OPENGL} : 0;
        window_.reset(SDL_CreateWindow(config.title, SDL_WINDOWPOS_UNDEFINED,
                                       SDL_WINDOWPOS_UNDEFINED, config.width, config.height,
                                       flags));
        if (window_ && with_gl) {
            context_.reset(SDL_GL_CreateContext(window_.get()));
        }
        if (with_gl && !context_) {
            throw no_gl_context(SDL_GetError());
        }
        expect(window_ != nullptr);

        events_ = std::make_unique<Events>(window_.get());
    }

    [[nodiscard]] X11Handle x11() const { return Events::x11(window_.get()); }
    [[nodiscard]] Resized size() const { return events_->size(); }

    /// Of the fastest display, so that it holds wherever the window is moved.
    static float refresh_rate() {
        int fastest = 0;
        for (int display = 0; display < SDL_GetNumVideoDisplays(); ++display) {
            SDL_DisplayMode mode{};
            SDL_GetDesktopDisplayMode(display, &mode);
            fastest = std::max(fastest, mode.refresh_rate);
        }
        return static_cast<float>(fastest);
    }

    void present() {
        if (context_) {
            SDL_GL_SwapWindow(window_.get());
        }
    }

    void set_title(const char* title) { SDL_SetWindowTitle(window_.get(), title); }
    void set_size(int width, int height) { SDL_SetWindowSize(window_.get(), width, height); }

    /// A driver may have no vsync, as under Xvfb. The host then keeps the pace.
    static void set_vsync(bool on) { SDL_GL_SetSwapInterval(on ? 1 : 0); }

    void set_fullscreen(bool on) {
        const Uint32 mode = on ? Uint32{SDL_WINDOW_FULLSCREEN_DESKTOP} : 0;
        expect(SDL_SetWindowFullscreen(window_.get(), mode) == 0);
    }

    static void show_cursor(bool on) { SDL_ShowCursor(on ? SDL_ENABLE : SDL_DISABLE); }
    void capture_cursor(bool on) { events_->capture_cursor(on); }

    const char* clipboard() {
        clipboard_.reset(SDL_GetClipboardText());
        return clipboard_.get();
    }

    static void set_clipboard(const char* text) { expect(SDL_SetClipboardText(text) == 0); }

    static tenon_gl_function find_function(const char* name) noexcept {
        return reinterpret_cast<tenon_gl_function>(SDL_GL_GetProcAddress(name));
    }

    void start(uint32_t wanted) {
        if ((wanted & TENON_INPUT_GAMEPADS) != 0) {
            gamepads_.emplace();
        }
    }

    void poll(Sink sink) {
        events_->poll(sink);
        if (gamepads_) {
            gamepads_->poll(sink);
        }
    }

private:
    static void expect(bool success) {
        if (!success) {
            throw Error(SDL_GetError());
        }
    }

    SdlSubsystem video_ = start_video();
    std::unique_ptr<SDL_Window, void (*)(SDL_Window*)> window_{nullptr, SDL_DestroyWindow};
    std::unique_ptr<void, void (*)(void*)> context_{nullptr, SDL_GL_DeleteContext};
    std::unique_ptr<char, void (*)(void*)> clipboard_{nullptr, SDL_free};
    std::unique_ptr<Events> events_;
    std::optional<SdlGamepads> gamepads_;
};

} // namespace
} // namespace tenon::sdl

TENON_DESKTOP_WINDOW(tenon::sdl::Window)
