#include "dev/checkpoint.hpp"

#include "core/state/fields.hpp"
#include "core/state/reader.hpp"
#include "core/state/writer.hpp"
#include "os/crash.hpp"

#include <algorithm>

namespace tenon::host {

namespace {

/// What the player did while there was no game is not for the one that comes back.
bool is_meant_for_the_moment(uint32_t type) {
    constexpr std::array types{KeyDown::type,   KeyUp::type,      Text::type,  MouseMove::type,
                               MouseDown::type, MouseUp::type,    Wheel::type, GamepadDown::type,
                               GamepadUp::type, GamepadAxis::type};
    return std::ranges::count(types, type) != 0;
}

/// The normaliser keeps just the releases of what is held.
void let_go_of_everything(Bus& bus) {
    for (const auto& [key, name] : names<Key>) {
        bus.post_input(wrap(KeyUp{key}));
    }
    for (const auto& [button, name] : names<MouseButton>) {
        bus.post_input(wrap(MouseUp{button, false, Normaliser::unchanged}));
    }
    for (uint32_t pad = 0; pad < TENON_MAX_PADS; ++pad) {
        for (const auto& [button, name] : names<PadButton>) {
            bus.post_input(wrap(GamepadUp{pad, button}));
        }
        for (const auto& [axis, name] : names<PadAxis>) {
            bus.post_input(wrap(GamepadAxis{pad, axis, 0}));
        }
    }
}

} // namespace

// Found by Fields, through their arguments.

static void fields(Fields& keep, EventField& field) {
    auto members = std::tie(field.name, field.kind, field.offset, field.presence, field.count);
    keep("", members);
}

static void fields(Fields& keep, EventType& type) {
    auto members = std::tie(type.id, type.name, type.size, type.fields, type.has_tail);
    keep("", members);
}

static void fields(Fields& keep, WindowSettings& window) {
    auto members = std::tie(window.title, window.width, window.height, window.vsync,
                            window.fullscreen, window.cursor);
    keep("", members);
}

Checkpoint Checkpoint::decode(std::string_view bytes) {
    Checkpoint checkpoint;
    restore(bytes, fields_of(checkpoint));
    return checkpoint;
}

void Checkpoint::take(Engine& engine, Simulation& running) {
    seed = engine.seed;
    tick = running.ticks();
    ArchiveWriter().store(fields_of(running), simulation);
    types.clear();
    posts.clear();
    for (const EventQueue::Entry& entry : engine.bus.waiting()) {
        if (entry.origin == Origin::Game) {
            types.try_emplace(entry.type, *engine.bus.types().find(entry.type));
            posts.emplace_back(
                entry.type,
                std::string(static_cast<const char*>(entry.event().payload), entry.size));
        }
    }
}

void Checkpoint::rewind(Engine& engine, Simulation& running, bool replaying) const {
    restore(simulation, fields_of(running));

    Bus& bus = engine.bus;
    bus.discard([](const EventQueue::Entry& entry) {
        return entry.origin == Origin::Game || is_meant_for_the_moment(entry.type);
    });
    for (const auto& [id, payload] : posts) {
        if (bus.types().find(id) == nullptr) {
            bus.types().define(types.at(id), true);
        }
        bus.post({id, static_cast<uint32_t>(payload.size()), payload.data()}, Origin::Game);
    }
    if (!replaying) {
        let_go_of_everything(bus);
    }
    engine.requests.edit([&](WindowRequest& request) {
        request.title = window.title;
        request.size = Resized{window.width, window.height};
        request.vsync = window.vsync;
        request.fullscreen = window.fullscreen;
        request.cursor = window.cursor;
    });
}

void Checkpoint::bequeath() {
    ArchiveWriter().store(fields_of(*this), encoded_);
    os::bequeath(encoded_);
}

void Checkpoint::fields(Fields& keep) {
    auto members = std::tie(seed, tick, module, build, game, simulation, window, types, posts);
    keep("", members);
}

} // namespace tenon::host
