#include "commands/check/rules.hpp"
#include "core/report.hpp"
#include "os/environment.hpp"

#include <bit>
#include <thread>

namespace tenon::host {
namespace {

Resized measure(const RunningSource& source) {
    tenon_window_size size{};
    float refresh_rate = 0;
    Bound<tenon_window>(source.instance())
        .call(&tenon_window::measure, "measure itself", &size, &refresh_rate);
    if (!is_usable(std::bit_cast<Resized>(size))) {
        throw failure("it measures {}x{}, with {}x{} pixels at scale {}. Fill in all five.",
                      size.width, size.height, size.pixel_width, size.pixel_height, size.scale);
    }
    return std::bit_cast<Resized>(size);
}

// A window manager may refuse a size, so the rule is not that the window takes it.
void reports_its_size(const Subject& subject) {
    const RunningSource source(subject);
    Resized told = measure(source);
    Bound<tenon_window>(source.instance())
        .call(&tenon_window::set_size, "set its size", told.width + 40, told.height + 30);
    for (int polls = 0; polls < 100 && (polls < 10 || measure(source) != told); ++polls) {
        std::this_thread::sleep_for(std::chrono::milliseconds(10));
        source.poll([&](const tenon_event& event) {
            if (event.type == Resized::type && event.size >= sizeof(Resized)) {
                told = unwrap<Resized>(event);
            }
        });
    }
    if (const Resized real = measure(source); real != told) {
        throw failure("it measures {}x{}, and its events say {}x{}. Push TENON_EVENT_RESIZED.",
                      real.width, real.height, told.width, told.height);
    }
}

void takes_every_request(const Subject& subject) {
    const RunningSource source(subject);
    const Bound<tenon_window> window(source.instance());
    try {
        window.call(&tenon_window::set_title, "set its title", "Grüße, 世界");
        window.call(&tenon_window::set_vsync, "set vsync", true);
        window.call(&tenon_window::present, "present a frame");
        if (window.can(TENON_WINDOW_CURSOR)) {
            for (const Cursor cursor : {Cursor::Hidden, Cursor::Captured, Cursor::Visible}) {
                window.call(&tenon_window::set_cursor, "set the cursor",
                            static_cast<tenon_cursor>(cursor));
            }
        }
        if (const char* text = nullptr; window.can(TENON_WINDOW_CLIPBOARD)) {
            window.call(&tenon_window::clipboard, "paste", &text);
        }
        window.call(&tenon_window::set_fullscreen, "set fullscreen", true);
        window.call(&tenon_window::set_fullscreen, "set fullscreen", false);
    } catch (const Error& error) {
        if (error.code() != TENON_RESTART) {
            throw;
        }
    }
}

void gives_a_gl_context(const Subject& subject) {
    const RunningSource source(subject, TENON_GL_CONTEXT_ID);
    const Bound<tenon_gl_context> context(source.instance());
    const auto get_integer = reinterpret_cast<void (*)(uint32_t, int32_t*)>(
        context.table->find_function(source.instance().self(), "glGetIntegerv"));
    constexpr uint32_t major_version = 0x821B;
    constexpr uint32_t minor_version = 0x821C;
    std::pair<int32_t, int32_t> version;
    if (get_integer != nullptr) {
        get_integer(major_version, &version.first);
        get_integer(minor_version, &version.second);
    }
    if (version < std::pair(3, 3)) {
        throw failure("the version is {}.{}. Ask for 3.3 core, and make the context current.",
                      version.first, version.second);
    }
    const Bound<tenon_window> window(source.instance());
    window.call(&tenon_window::present, "present a frame");
}

void fails_without_a_display(const Subject& subject) {
    os::forget_display();
    try {
        const RunningSource source(subject);
    } catch (const Error&) {
        return;
    }
    throw failure("it opened all the same. Fail, so that the host can try the next backend.");
}

} // namespace

std::span<const Rule> window_rules() {
    static constexpr std::array rules{
        Rule{"reports its size, and each change of it", reports_its_size},
        Rule{"takes every request", takes_every_request},
        Rule{"gives an OpenGL 3.3 context", gives_a_gl_context,
             [](const Library& library) { return library.find<tenon_gl_context>() != nullptr; }},
        Rule{"fails with a message when there is no display", fails_without_a_display,
             can<tenon_window, TENON_WINDOW_VISIBLE>},
    };
    return rules;
}

} // namespace tenon::host
