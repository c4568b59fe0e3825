#include "core/loop/display.hpp"

#include "core/input/normaliser.hpp"
#include "core/plugins/fallback.hpp"
#include "core/report.hpp"

#include <bit>

namespace tenon::host {

Display::Display(Engine& engine, Options options)
    : engine_(&engine), options_(options), settings_(engine.config.window), sources_(engine) {
    try_backends(
        [&](const Library& window, const Library& renderer) { open(create(window), renderer); });
}

void Display::try_backends(const std::function<void(const Library&, const Library&)>& use) const {
    start_first("renderer", engine_->config, engine_->catalog, [&](const Library& renderer) {
        const char* graphics = renderer.get<tenon_renderer>().graphics;
        start_first("window", engine_->config, engine_->catalog, [&](const Library& window) {
            std::ignore = window.get<tenon_window>();
            std::ignore = window.get<tenon_input>();
            if (graphics != nullptr) {
                std::ignore = window.get(graphics);
            }
            use(window, renderer);
        });
    });
}

std::unique_ptr<Instance> Display::create(const Library& window) const {
    return std::make_unique<Instance>(window, "window", *engine_);
}

void Display::open(std::unique_ptr<Instance> window, const Library& renderer) try {
    const Zone zone(engine_->profiler, "open the window");
    window_ = std::move(window);
    engine_->window = window_.get();
    const tenon_window_config config{
        .size = sizeof(tenon_window_config),
        .fullscreen = settings_.fullscreen,
        .reserved = {},
        .width = settings_.width,
        .height = settings_.height,
        .title = settings_.title.c_str(),
        .graphics = renderer.get<tenon_renderer>().graphics,
    };
    this->window().call(&tenon_window::open, "open", &config);
    tenon_window_size size{};
    this->window().call(&tenon_window::measure, "measure itself", &size, &refresh_rate_);
    size_ = std::bit_cast<Resized>(size);
    if (!is_usable(size_)) {
        throw failure("{} measures {}x{} pixels at scale {}. Have it fill in all of its size.",
                      window_->library().name(), size.pixel_width, size.pixel_height, size.scale);
    }
    minimized_ = false;

    renderer_ = std::make_unique<Instance>(renderer, "renderer", *engine_);
    sources_.start(*window_);
    WindowRequest initial;
    initial.vsync = settings_.vsync;
    if (settings_.cursor != Cursor::Visible) {
        initial.cursor = settings_.cursor;
    }
    apply(initial);
} catch (...) {
    close();
    throw;
}

void Display::close() {
    sources_.stop();
    renderer_.reset();
    engine_->window = nullptr;
    window_.reset();
}

void Display::restart() {
    const Library window = window_->library();
    const Library renderer = renderer_->library();
    close();
    reopen(create(window), renderer);
}

void Display::reopen(std::unique_ptr<Instance> window, const Library& renderer) {
    ++restarts_;
    open(std::move(window), renderer);
    engine_->bus.post_input(wrap(size_));
}

void Display::switch_backends() {
    const Library old_window = window_->library();
    const Library old_renderer = renderer_->library();
    try {
        try_backends([&](const Library& window, const Library& renderer) {
            // A library is not started twice. Another gets as far as it can beside the old window.
            const bool is_another = window.file() != old_window.file();
            std::unique_ptr<Instance> early = is_another ? create(window) : nullptr;
            close();
            if (is_another) {
                sources_.forget_pads();
            }
            reopen(is_another ? std::move(early) : create(window), renderer);
        });
    } catch (const Error&) {
        if (!window_) {
            reopen(create(old_window), old_renderer);
        }
        throw;
    }
}

void Display::pump() {
    const Zone zone(engine_->profiler, "input");
    const WindowRequest request = engine_->requests.take();
    try {
        apply(request);
    } catch (const Error& error) {
        if (error.code() != TENON_RESTART) {
            throw;
        }
        restart();
        apply_to_desktop(request);
    }

    const Sources::News news = sources_.poll();
    size_ = news.size.value_or(size_);
    minimized_ = news.minimized.value_or(minimized_);
    if (news.size && !settings_.fullscreen) {
        settings_.width = size_.width;
        settings_.height = size_.height;
    }
    if (news.close_requested && (options_.replaying || engine_->halted)) {
        engine_->quit = true;
    }
}

void Display::apply(const WindowRequest& request) {
    // All are noted first, since any of them may need a new window.
    const bool was_fullscreen = settings_.fullscreen;
    settings_.title = request.title.value_or(settings_.title);
    settings_.vsync = request.vsync.value_or(settings_.vsync);
    settings_.fullscreen = request.fullscreen.value_or(settings_.fullscreen);
    settings_.cursor = request.cursor.value_or(settings_.cursor);
    cursor_released_ = request.release_cursor.value_or(cursor_released_);
    if (request.size) {
        settings_.width = request.size->width;
        settings_.height = request.size->height;
    }

    if (request.title) {
        window().call(&tenon_window::set_title, "set its title", settings_.title.c_str());
    }
    if (request.vsync) {
        window().call(&tenon_window::set_vsync, "set vsync", settings_.vsync && !options_.unpaced);
    }
    if (settings_.fullscreen != was_fullscreen) {
        window().call(&tenon_window::set_fullscreen, "set fullscreen", settings_.fullscreen);
    }
    if (!settings_.fullscreen && (request.size || was_fullscreen)) {
        window().call(&tenon_window::set_size, "set its size", settings_.width, settings_.height);
    }
    apply_to_desktop(request);
}

void Display::apply_to_desktop(const WindowRequest& request) {
    if (options_.replaying) {
        return;
    }
    const Cursor cursor = cursor_released_ ? Cursor::Visible : settings_.cursor;
    if ((request.cursor || (request.release_cursor && settings_.cursor != Cursor::Visible)) &&
        (cursor == Cursor::Visible ? window().can(TENON_WINDOW_CURSOR)
                                   : has(TENON_WINDOW_CURSOR, "hide or capture the cursor"))) {
        window().call(&tenon_window::set_cursor, "set the cursor",
                      static_cast<tenon_cursor>(cursor));
    }
    if (request.clipboard && has(TENON_WINDOW_CLIPBOARD, "use the clipboard")) {
        window().call(&tenon_window::set_clipboard, "copy", request.clipboard->c_str());
    }
    if (request.read_clipboard) {
        const char* pasted = nullptr;
        if (has(TENON_WINDOW_CLIPBOARD, "use the clipboard")) {
            window().call(&tenon_window::clipboard, "paste", &pasted);
        }
        std::string_view text = pasted != nullptr ? pasted : "";
        if (text.size() > TENON_MAX_PAYLOAD) {
            warn("the clipboard holds more than 1 MiB, so the game is told that it is empty");
            text = "";
        }
        engine_->bus.post_input(wrap(Clipboard{text}));
    }
}

bool Display::has(uint32_t capability, const char* what) {
    // Nobody misses the cursor of a window that nobody sees.
    const bool is_missed = capability != TENON_WINDOW_CURSOR || window().can(TENON_WINDOW_VISIBLE);
    if (!window().can(capability) && is_missed && (reported_lacks_ & capability) == 0) {
        reported_lacks_ |= capability;
        warn("{} cannot {}. `tenon plugins` shows which windows can.", window_->library().name(),
             what);
    }
    return window().can(capability);
}

std::optional<uint32_t> Display::render(const tenon_packet& packet, Picture* capture) {
    const Zone zone(engine_->profiler, "render");
    constexpr int most_lost_in_a_row = 3;
    tenon_output output{sizeof(tenon_output), 0, size_.pixel_width, size_.pixel_height, {}, 0, 0};
    if (capture != nullptr) {
        output.capture = capture->pixels.data();
        output.capture_width = capture->width;
        output.capture_height = capture->height;
    }
    try {
        Bound<tenon_renderer>(*renderer_).call(&tenon_renderer::render, "render", &packet, &output);
    } catch (const Error& error) {
        if (error.code() != TENON_RESTART || ++lost_frames_ > most_lost_in_a_row) {
            throw;
        }
        warn("{}\n  starting it again", error.what());
        restart();
        return std::nullopt;
    }
    lost_frames_ = 0;
    return output.draw_calls;
}

void Display::present() {
    const Zone zone(engine_->profiler, "present");
    window().call(&tenon_window::present, "present a frame");
}

bool Display::can_capture() const {
    return Bound<tenon_renderer>(*renderer_).can(TENON_RENDERER_CAPTURE);
}

double Display::frame_rate() const {
    constexpr double usual_rate = 60;
    // With vsync the display sets the pace, so the cap must not get in its way.
    constexpr double headroom = 1.05;
    if (engine_->config.frame_rate != 0) {
        return engine_->config.frame_rate;
    }
    const bool known = refresh_rate_ >= 20 && refresh_rate_ <= 1000;
    return known ? static_cast<double>(refresh_rate_) * (settings_.vsync ? headroom : 1)
                 : usual_rate;
}

std::string Display::backends() const {
    return window_->library().name() + " and " + renderer_->library().name();
}

} // namespace tenon::host
