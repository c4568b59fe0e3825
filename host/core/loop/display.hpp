// The main thread's half of a run: a window, a renderer and the input sources.
#pragma once

#include "core/input/sources.hpp"
#include "core/loop/picture.hpp"

namespace tenon::host {

class Display {
public:
    struct Options {
        bool replaying = false; ///< The player's pointer and clipboard are left alone.
        bool unpaced = false;   ///< Vsync stays off.
    };

    /// Starts the first of the configured backends that will. Throws if none does.
    Display(Engine& engine, Options options);
    ~Display() { close(); }

    Display(const Display&) = delete;
    Display& operator=(const Display&) = delete;

    /// Acts on the game's requests, then posts what the player has done.
    void pump();

    /// Draws a packet, and copies it to `capture` unless that is null. Returns the number of draw
    /// calls, or nothing if the frame was lost with the renderer's device.
    std::optional<uint32_t> render(const tenon_packet& packet, Picture* capture);
    void present();

    /// Moves to the backends that the configuration now names. If they fail it throws, and the old
    /// ones are running.
    void switch_backends();

    /// Goes up with each new renderer, which needs every resource again.
    [[nodiscard]] uint64_t restarts() const { return restarts_; }

    [[nodiscard]] const WindowSettings& settings() const { return settings_; }
    [[nodiscard]] const Resized& size() const { return size_; }
    [[nodiscard]] bool minimized() const { return minimized_; }
    [[nodiscard]] bool can_capture() const;

    /// The most frames a second that are worth drawing.
    [[nodiscard]] double frame_rate() const;

    /// As in "window_sdl and renderer_gl".
    [[nodiscard]] std::string backends() const;

private:
    /// Calls `use(window, renderer)` with the configured libraries, until one call does not throw.
    void try_backends(const std::function<void(const Library&, const Library&)>& use) const;
    [[nodiscard]] std::unique_ptr<Instance> create(const Library& window) const;
    void open(std::unique_ptr<Instance> window, const Library& renderer);
    void close();
    void restart();
    void reopen(std::unique_ptr<Instance> window, const Library& renderer);
    void apply(const WindowRequest& request);
    void apply_to_desktop(const WindowRequest& request);
    [[nodiscard]] bool has(uint32_t capability, const char* what);
    [[nodiscard]] Bound<tenon_window> window() const { return Bound<tenon_window>(*window_); }

    Engine* engine_;
    Options options_;
    WindowSettings settings_; ///< As last asked for, with the size it had when not fullscreen.
    std::unique_ptr<Instance> window_;
    std::unique_ptr<Instance> renderer_;
    Sources sources_;

    Resized size_;
    float refresh_rate_ = 0;
    bool cursor_released_ = false;
    bool minimized_ = false;
    uint64_t restarts_ = 0;
    int lost_frames_ = 0;
    uint32_t reported_lacks_ = 0;
};

} // namespace tenon::host
