#include "core/input/actions.hpp"

#include "core/names.hpp"

#include <algorithm>

namespace tenon::host {
namespace {

std::vector<Binding> read_bindings(const Setting& list) {
    std::vector<Binding> bindings;
    for (const Setting* item : list.items()) {
        const std::string text = item->text();
        try {
            bindings.push_back(Binding::parse(text));
        } catch (const Error& error) {
            throw mistake("{}: {}", item->origin, error.what());
        }
    }
    return bindings;
}

std::vector<Binding> direction(Key arrow, Key letter, PadButton dpad, PadAxis axis, bool negative) {
    using enum Binding::Device;
    return {{Key, static_cast<uint8_t>(arrow)},
            {Key, static_cast<uint8_t>(letter)},
            {PadButton, static_cast<uint8_t>(dpad)},
            {PadAxis, static_cast<uint8_t>(axis), negative}};
}

} // namespace

Actions::Actions(const Config& config) : dead_zone_(config.dead_zone) {
    bind("left", direction(Key::ArrowLeft, Key::KeyA, PadButton::DpadLeft, PadAxis::LeftX, true));
    bind("right",
         direction(Key::ArrowRight, Key::KeyD, PadButton::DpadRight, PadAxis::LeftX, false));
    bind("up", direction(Key::ArrowUp, Key::KeyW, PadButton::DpadUp, PadAxis::LeftY, true));
    bind("down", direction(Key::ArrowDown, Key::KeyS, PadButton::DpadDown, PadAxis::LeftY, false));
    if (const Setting* section = config.settings.find("actions")) {
        for (const Setting& action : section->members()) {
            read(action);
        }
    }
}

void Actions::read(const Setting& action) {
    if (!action.is<Setting::Table>()) {
        bind(action.key, read_bindings(action));
        return;
    }
    constexpr tenon_setting dead_zone{"dead_zone", "", TENON_SETTING_NUMBER, 0, 0, 0.99, nullptr};
    bind(action.key,
         find(action.key) != nullptr ? find(action.key)->bindings : std::vector<Binding>());
    for (const Setting& member : action.children) {
        if (member.key == "bindings") {
            bind(action.key, read_bindings(member));
        } else if (member.key == dead_zone.key) {
            actions_[action.key].dead_zone =
                static_cast<float>(member.checked(dead_zone).as(TENON_SETTING_NUMBER).number);
        } else {
            throw mistake("{}: unknown setting \"{}\".{}", member.origin, member.path,
                          did_you_mean(member.key, {"bindings", dead_zone.key}));
        }
    }
}

void Actions::begin_tick() {
    for (auto& [name, action] : actions_) {
        action.state &= TENON_HELD;
        action.peak = 0;
    }
}

void Actions::update(const Polled& polled) {
    for (auto& [name, action] : actions_) {
        action.update(polled);
    }
}

void Actions::Action::update(const Polled& polled) {
    value = 0;
    for (const Binding& binding : bindings) {
        value = std::max(value, binding.value(polled, dead_zone));
    }
    set_switch(state, value > 0);
    if ((state & TENON_PRESSED) != 0) {
        peak = std::max(peak, value);
    }
}

Actions::Action& Actions::bind(const std::string& name, std::vector<Binding> bindings) {
    Action& action = actions_.try_emplace(name, Action{{}, dead_zone_}).first->second;
    action.bindings = std::move(bindings);
    return action;
}

std::vector<std::string> Actions::follow(const Actions& before, const Actions& after) {
    dead_zone_ = after.dead_zone_;
    std::vector<std::string> changed;
    for (const auto& [name, old] : before.actions_) {
        if (after.find(name) == nullptr) {
            bind(changed.emplace_back(name), {});
        }
    }
    for (const auto& [name, action] : after.actions_) {
        if (const Action* old = before.find(name);
            old == nullptr || old->bindings != action.bindings) {
            bind(changed.emplace_back(name), action.bindings);
        }
        actions_[name].dead_zone = action.dead_zone;
    }
    return changed;
}

const Actions::Action* Actions::find(std::string_view name) const {
    const auto found = actions_.find(name);
    return found != actions_.end() ? &found->second : nullptr;
}

std::vector<std::string> Actions::names() const {
    std::vector<std::string> all;
    all.reserve(actions_.size());
    for (const auto& [name, action] : actions_) {
        all.push_back(name);
    }
    return all;
}

} // namespace tenon::host
