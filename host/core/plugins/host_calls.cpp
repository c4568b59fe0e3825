#include "core/plugins/host_calls.hpp"

#include "core/config/toml.hpp"
#include "core/engine.hpp"
#include "core/names.hpp"
#include "core/plugins/state_calls.hpp"

#include <algorithm>

namespace tenon::host {
namespace {

using Caller = const tenon_host*;

Engine& engine_of(Caller host) {
    return Instance::of(host).engine();
}

tenon_status make_failure(Caller /*host*/, uint32_t code, const char* message) {
    // One for each thread, since any thread may be told that its event type is wrong.
    thread_local std::string kept;
    kept = std::string(message != nullptr ? message : "it gave no reason");
    return {code, 0, kept.c_str()};
}

std::optional<Setting> find_setting(const Instance& instance, const std::string& key) {
    const Setting& root = instance.engine().config.settings;
    if (instance.is_game()) {
        const Setting* found = root.find("game.settings." + key);
        return found != nullptr ? std::optional(*found) : std::nullopt;
    }
    for (const tenon_setting& declared : instance.library().settings()) {
        if (key == declared.key) {
            return declared_value(root.find(path_of(declared, instance.kind())), declared);
        }
    }
    throw failure("it reads the setting \"{}\" without declaring it. Add it to its settings.", key);
}

tenon_status read_setting(Caller host, const char* key, tenon_setting_value* value) {
    return guard(host, [&] {
        Instance& instance = Instance::of(host);
        if (const std::optional<Setting> setting = find_setting(instance, key)) {
            *value = setting->as(value->type);
            value->text = value->text != nullptr ? instance.keep(value->text) : nullptr;
        }
    });
}

tenon_status require(Caller host, const char* kind, const char* interface_id, tenon_peer* peer) {
    return guard(host, [&] {
        const Instance& asker = Instance::of(host);
        Engine& engine = asker.engine();
        const bool wants_window = same_name(kind, "window");
        if (runs_on_main_thread(asker.kind()) ? !wants_window || engine.window == nullptr
                                              : runs_on_main_thread(lower(kind))) {
            throw failure("a {} cannot require a {}. Renderers and input sources may require the "
                          "window; games and services may require services.",
                          asker.kind(), kind);
        }
        const Instance& found =
            wants_window ? *engine.window : engine.services.require(lower(kind));
        *peer = {found.self(), found.library().get(interface_id)};
    });
}

constexpr tenon_bus bus_calls{
    .size = sizeof(tenon_bus),
    .reserved = 0,
    .define =
        [](Caller host, const tenon_event_type* type, uint32_t* id) {
            return guard(host, [&] {
                *id = engine_of(host).bus.types().define(*type, Instance::of(host).is_game()).id;
            });
        },
    .post =
        [](Caller host, const tenon_event* event) noexcept {
            const Instance& poster = Instance::of(host);
            return poster.engine().bus.post(*event,
                                            poster.is_game() ? Origin::Game : Origin::Service);
        },
    .subscribe =
        [](Caller host, uint32_t type, const tenon_listener* listener, tenon_listener_id* id) {
            return guard(host, [&] {
                const tenon_listener_id made =
                    engine_of(host).bus.subscribe(type, *listener, &Instance::of(host));
                if (id != nullptr) {
                    *id = made;
                }
            });
        },
    .unsubscribe = [](Caller host,
                      tenon_listener_id id) noexcept { engine_of(host).bus.unsubscribe(id); },
};

constexpr tenon_controls controls_calls{
    .size = sizeof(tenon_controls),
    .reserved = 0,
    .action = [](Caller host,
                 const char* name) noexcept { return engine_of(host).controls.action(name); },
    .bind =
        [](Caller host, const char* action, const char* const* bindings, size_t count) {
            return guard(host, [&] { engine_of(host).controls.bind(action, {bindings, count}); });
        },
    .binding =
        [](Caller host, const char* action, size_t index) noexcept {
            return engine_of(host).controls.binding(action, index);
        },
    .rebound = [](Caller host,
                  size_t index) noexcept { return engine_of(host).controls.rebound(index); },
    .reset_bindings = [](Caller host) { engine_of(host).controls.reset(engine_of(host).config); },
    .binding_for =
        [](Caller host, const tenon_event* event) noexcept {
            return engine_of(host).controls.binding_for(*event);
        },
    .key_label = [](Caller host,
                    tenon_key key) noexcept { return engine_of(host).controls.label(Key{key}); },
};

template <auto Member, class Value> void request(Caller host, Value value) noexcept {
    engine_of(host).requests.edit([&](WindowRequest& pending) { pending.*Member = value; });
}

constexpr tenon_display display_calls{
    .size = sizeof(tenon_display),
    .reserved = 0,
    .set_title = request<&WindowRequest::title>,
    .set_size =
        [](Caller host, int32_t width, int32_t height) {
            const auto side = [](int32_t n) { return std::clamp(n, 1, TENON_MAX_WINDOW_SIDE); };
            request<&WindowRequest::size>(host, Resized{side(width), side(height)});
        },
    .set_vsync = request<&WindowRequest::vsync>,
    .set_fullscreen = request<&WindowRequest::fullscreen>,
    .set_cursor =
        [](Caller host, tenon_cursor cursor) {
            if (cursor <= TENON_CURSOR_CAPTURED) {
                request<&WindowRequest::cursor>(host, Cursor{cursor});
            }
        },
    .set_clipboard = request<&WindowRequest::clipboard>,
    .request_clipboard = [](Caller host) { request<&WindowRequest::read_clipboard>(host, true); },
    .release_cursor = request<&WindowRequest::release_cursor>,
    .set_logical_size =
        [](Caller host, int32_t width, int32_t height) {
            engine_of(host).logical_size = logical(width, height);
        },
};

} // namespace

tenon_host host_calls() {
    return {
        .size = sizeof(tenon_host),
        .reserved = 0,
        .context = nullptr,
        .bus = &bus_calls,
        .controls = &controls_calls,
        .display = &display_calls,
        .archive = &archive_calls,
        .facts = &fact_calls,
        .game = nullptr,
        .assets = nullptr,
        .seed = 0,
        .log =
            [](Caller host, uint32_t level, const char* message) noexcept {
                log(level, fmt::format("{}: {}", Instance::of(host).library().name(), message));
            },
        .failure = make_failure,
        .setting = read_setting,
        .require = require,
        .quit = [](Caller host) { engine_of(host).quit = true; },
        .profiler = nullptr,
    };
}

} // namespace tenon::host
