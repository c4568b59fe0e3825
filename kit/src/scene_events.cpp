// How an event passes down the stack of scenes.

#include <tenon/kit/scenes.hpp>

#include <ranges>

namespace tenon {
namespace {

/// What an event means for the scene stack.
struct Role {
    enum class Kind : uint8_t { News, Passing, Press, Repeat, Release, Axis };

    Kind kind = Kind::News;
    size_t control = 0;
};

using enum Role::Kind;

Role role_of(const tenon_event& event) {
    const auto on_pad = [](uint32_t pad, size_t index) {
        return TENON_KEY_LIMIT + TENON_MOUSE_LIMIT + pad * (TENON_PAD_LIMIT + TENON_AXIS_LIMIT) +
               index;
    };
    switch (event.type) {
    case KeyDown::type:
    case KeyUp::type: {
        const auto key = unwrap<KeyDown>(event);
        const Role::Kind down = key.repeat ? Repeat : Press;
        return {event.type == KeyUp::type ? Release : down, static_cast<size_t>(key.key)};
    }
    case MouseDown::type:
    case MouseUp::type:
        return {event.type == MouseUp::type ? Release : Press,
                TENON_KEY_LIMIT + static_cast<size_t>(unwrap<MouseDown>(event).button)};
    case GamepadDown::type:
    case GamepadUp::type: {
        const auto [pad, button] = unwrap<GamepadDown>(event);
        return {event.type == GamepadUp::type ? Release : Press,
                on_pad(pad, static_cast<size_t>(button))};
    }
    case GamepadAxis::type: {
        const auto [pad, axis, value] = unwrap<GamepadAxis>(event);
        return {Axis, on_pad(pad, TENON_PAD_LIMIT + static_cast<size_t>(axis))};
    }
    case Text::type:
    case MouseMove::type:
    case Wheel::type:
    case FileDropped::type: return {Passing};
    default: return {News};
    }
}

} // namespace

/// Tells a scene that a control is at rest, whatever those above it have done with the event.
void Scenes::let_go(Scene& scene, const Event& event) {
    GamepadAxis rest =
        event.is<GamepadAxis>() ? unwrap<GamepadAxis>(event.envelope()) : GamepadAxis{};
    rest.value = 0;
    const tenon_event envelope = event.is<GamepadAxis>() ? wrap(rest) : event.envelope();
    Event release = event.with(envelope);
    scene.dispatch_event(release);
}

void Scenes::on_event(Event& event) {
    const auto [kind, control] = role_of(event.envelope());
    bool blocked = fade_.hides();
    for (Layer& layer : std::views::reverse(stack_)) {
        const bool reached = !event.handled && (kind == News || !blocked);
        if (kind == Release || (kind == Axis && !reached)) {
            if (layer.held[control]) {
                layer.held.reset(control);
                let_go(*layer.scene, event);
            }
        } else if (reached && (kind != Repeat || layer.held[control])) {
            if (kind == Press || kind == Axis) {
                layer.held[control] =
                    kind == Press || unwrap<GamepadAxis>(event.envelope()).value != 0;
            }
            layer.scene->dispatch_event(event);
        }
        blocked = blocked || layer.scene->blocks().input;
    }
}

} // namespace tenon
