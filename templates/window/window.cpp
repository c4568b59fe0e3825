// A window that nobody sees, to grow into one on your library. <tenon/window.h> has the rules.
//
// With this build folder in TENON_PLUGIN_PATH:
//     tenon run GAME --window @NAME@ --set backends.renderer=null
// To serve renderer_gl, make a context in `open`, and add `find_function` and tenon::AsGlContext.

#include <tenon/window.hpp>

class Window {
public:
    // Add TENON_WINDOW_* and TENON_INPUT_* flags as the window learns to do things.
    static constexpr uint32_t window_capabilities = 0;
    static constexpr uint32_t input_capabilities = 0;

    explicit Window(tenon::Host host) : host_(host) {}

    // Any of these may throw, with the cause and the mend. The destructor closes the window.
    void open(const tenon_window_config& config) {
        set_size(config.width, config.height);
        set_title(config.title);
    }

    void set_title(const std::string& title) const { host_.log("the title is " + title); }
    void set_size(int width, int height) { size_ = {width, height}; }
    static void set_vsync(bool /*on*/) {}
    static void set_fullscreen(bool /*on*/) {}
    static void present() {}

    [[nodiscard]] tenon::Resized size() const { return size_; }
    static float refresh_rate() { return 0; }

    // Translate your library's events here. The host drops those that change nothing.
    void poll(tenon::Sink sink) const { sink.push(size_); }

private:
    tenon::Host host_;
    tenon::Resized size_;
};

TENON_PLUGIN(Window, tenon::AsWindow, tenon::AsInput)
