#include "dev/reconfigure.hpp"

#include "core/report.hpp"

#include <algorithm>

namespace tenon::host {
namespace {

/// The paths, as SECTION.KEY, whose values differ.
std::set<std::string> differences(const Setting& before, const Setting& after) {
    std::set<std::string> paths;
    for (const auto& [one, other] : {std::pair(&before, &after), std::pair(&after, &before)}) {
        for (const Setting& section : one->children) {
            for (const Setting& setting : section.children) {
                if (const Setting* twin = other->find(setting.path);
                    twin == nullptr || *twin != setting) {
                    paths.insert(setting.path);
                }
            }
        }
    }
    return paths;
}

bool applies_at_once(std::string_view path) {
    constexpr std::array<std::string_view, 10> starts{
        "window.",       "renderer.",  "actions.",        "backends.window", "backends.renderer",
        "game.settings", "game.build", "loop.frame_rate", "input.dead_zone", "post.chain"};
    return std::ranges::any_of(starts, [&](auto start) { return path.starts_with(start); });
}

void request_changes(WindowRequest& request, const WindowSettings& before,
                     const WindowSettings& after) {
    const auto follow = [&](auto& wish, auto member) {
        if (before.*member != after.*member) {
            wish = after.*member;
        }
    };
    follow(request.title, &WindowSettings::title);
    follow(request.vsync, &WindowSettings::vsync);
    follow(request.fullscreen, &WindowSettings::fullscreen);
    follow(request.cursor, &WindowSettings::cursor);
    if (before.width != after.width || before.height != after.height) {
        request.size = Resized{after.width, after.height};
    }
}

void switch_backends(Engine& engine, Run& run, Director& director, const Config& before) {
    run.game_thread().run([&] { run.simulation().save_targets(); });
    run.loop().show_still(director, nullptr);
    try {
        run.display().switch_backends();
    } catch (const Error& error) {
        engine.config.backends = before.backends;
        throw failure("{}\n  staying with {}", error.what(), run.display().backends());
    }
    inform("switched to {}", run.display().backends());
    engine.bus.announce(wrap(BackendSwitched{}));
}

} // namespace

void reconfigure(Plan& plan, Run& run, Director& director, Lookout& lookout) {
    Engine& engine = plan.engine;
    const Config before = std::exchange(engine.config, plan.read_config());
    Config& after = engine.config;
    after.tick_rate = before.tick_rate;

    const std::set<std::string> changed = differences(before.settings, after.settings);
    for (const std::string& path : changed) {
        if (!applies_at_once(path)) {
            warn("{} takes effect when the game is next started", path);
        }
    }
    engine.requests.edit(
        [&](WindowRequest& request) { request_changes(request, before.window, after.window); });
    if (after.logical_size != before.logical_size) {
        engine.logical_size = after.logical_size;
    }
    engine.controls.reconfigure(before, after);
    if (after.build != before.build) {
        lookout.build_with(after.build);
    }
    if (changed.contains("game.settings") || engine.halted) {
        lookout.reload();
    }
    if (changed.contains("post.chain")) {
        lookout.pass_on_config_change();
    }
    const auto differs = [&](const char* kind) {
        return before.backends.at(kind) != after.backends.at(kind);
    };
    if (differs("window") || differs("renderer") ||
        std::ranges::any_of(changed, [](auto& path) { return path.starts_with("renderer."); })) {
        switch_backends(engine, run, director, before);
    }
}

} // namespace tenon::host
