#include <tenon/kit/scenes.hpp>

#include <ranges>

namespace tenon {
namespace {

/// What an event means for the scene stack.
struct Role {
    enum class Kind : uint8_t { News, Motion, Press, Repeat, Release, Axis };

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
    case FileDropped::type: return {Motion};
    default: return {News};
    }
}

/// Tells a scene that a control is at rest, whatever those above it have done with the event.
void let_go(Scene& scene, const Event& event) {
    GamepadAxis rest =
        event.is<GamepadAxis>() ? unwrap<GamepadAxis>(event.envelope()) : GamepadAxis{};
    rest.value = 0;
    const tenon_event envelope = event.is<GamepadAxis>() ? wrap(rest) : event.envelope();
    Event release = event.with(envelope);
    scene.on_event(release);
}

} // namespace

Scenes::~Scenes() {
    while (!stack_.empty()) {
        stack_.pop_back();
    }
}

void Scenes::on_event(Event& event) {
    const auto [kind, control] = role_of(event.envelope());
    bool blocked = false;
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
            layer.scene->on_event(event);
        }
        blocked = blocked || layer.scene->blocks().input;
    }
}

void Scenes::update(Tick& tick) {
    const size_t first_moving = lowest(&Blocks::update);
    const size_t first_listening = lowest(&Blocks::input);
    Tick covered = tick;
    covered.input = tick.input.muted();
    for (size_t i = 0; i < stack_.size(); ++i) {
        stack_[i].moving = i >= first_moving;
        if (stack_[i].moving) {
            stack_[i].scene->update(i >= first_listening ? tick : covered);
        }
    }
    apply(tick);
}

void Scenes::draw(Canvas& canvas) const {
    Canvas still = canvas.still();
    for (size_t i = lowest(&Blocks::draw); i < stack_.size(); ++i) {
        stack_[i].scene->draw(stack_[i].moving ? canvas : still);
    }
}

void Scenes::apply(Tick& tick) {
    if (changes_.empty()) {
        return;
    }
    // By index, since a scene's `init` may ask for more.
    for (size_t i = 0; i < changes_.size(); ++i) { // NOLINT(modernize-loop-convert)
        if (std::unique_ptr<Scene> scene = std::move(changes_[i])) {
            scene->scenes_ = this;
            stack_.push_back({std::move(scene)});
            stack_.back().scene->init(tick);
        } else if (!stack_.empty()) {
            stack_.pop_back();
        }
    }
    changes_.clear();
    if (stack_.empty()) {
        tick.host.quit();
    }
}

size_t Scenes::lowest(bool Blocks::*way) const {
    size_t index = stack_.size();
    while (index > 0 && !(stack_[--index].scene->blocks().*way)) {
    }
    return index;
}

} // namespace tenon
