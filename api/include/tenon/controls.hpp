// Polled input and named actions.
#pragma once

#include <tenon/controls.h>
#include <tenon/error.hpp>
#include <tenon/keys.hpp>
#include <tenon/vec2.hpp>

#include <optional>
#include <string>
#include <vector>

namespace tenon {

/// One gamepad, as of this tick. Sticks and triggers have their dead zones taken off.
class Pad {
public:
    explicit Pad(const tenon_pad_state& state) : state_(&state) {}

    [[nodiscard]] bool connected() const { return state_->connected; }
    [[nodiscard]] bool held(PadButton button) const { return is(button, TENON_HELD); }
    [[nodiscard]] bool pressed(PadButton button) const { return is(button, TENON_PRESSED); }
    [[nodiscard]] bool released(PadButton button) const { return is(button, TENON_RELEASED); }

    [[nodiscard]] float axis(PadAxis axis) const { return state_->axes[static_cast<size_t>(axis)]; }
    [[nodiscard]] Vec2 left_stick() const { return {axis(PadAxis::LeftX), axis(PadAxis::LeftY)}; }
    [[nodiscard]] Vec2 right_stick() const {
        return {axis(PadAxis::RightX), axis(PadAxis::RightY)};
    }

private:
    [[nodiscard]] bool is(PadButton button, int flag) const {
        return (state_->buttons[static_cast<size_t>(button)] & flag) != 0;
    }

    const tenon_pad_state* state_;
};

/// Input as of this tick. A press that `on_event` handled does not show here.
class Input {
public:
    Input(const tenon_host* host, const tenon_input_state* state) : host_(host), state_(state) {}

    /// Each takes a Key, a MouseButton or an action's name. A tap is pressed and released at once.
    [[nodiscard]] bool held(auto what) const { return (state_of(what) & TENON_HELD) != 0; }
    [[nodiscard]] bool pressed(auto what) const { return (state_of(what) & TENON_PRESSED) != 0; }
    [[nodiscard]] bool released(auto what) const { return (state_of(what) & TENON_RELEASED) != 0; }

    /// An action's strength, from 0 to 1.
    [[nodiscard]] float value(const char* name) const { return action(name).value; }

    /// Two opposed actions, from -1 to 1.
    [[nodiscard]] float axis(const char* negative, const char* positive) const {
        return value(positive) - value(negative);
    }

    [[nodiscard]] Mods mods() const { return {controls().mods}; }
    [[nodiscard]] Vec2 pointer() const { return {state_->pointer_x, state_->pointer_y}; }
    [[nodiscard]] Vec2 pointer_delta() const {
        return {controls().pointer_dx, controls().pointer_dy};
    }
    [[nodiscard]] Vec2 wheel() const { return {controls().wheel_dx, controls().wheel_dy}; }
    [[nodiscard]] bool focused() const { return state_->focused; }
    [[nodiscard]] bool hovered() const { return state_->hovered; }
    [[nodiscard]] bool minimized() const { return state_->minimized; }

    /// An empty slot gives a pad at rest.
    [[nodiscard]] Pad pad(size_t slot = 0) const {
        return Pad(slot < TENON_MAX_PADS ? controls().pads[slot] : idle.pads[0]);
    }

    /// What is printed on a key in the player's layout.
    [[nodiscard]] std::string key_label(Key key) const {
        return host_->controls->key_label(host_, static_cast<tenon_key>(key));
    }

    /// Replaces an action's bindings, or makes the action. Throws for a wrong binding.
    void bind(const char* action, const std::vector<std::string>& bindings) const {
        std::vector<const char*> texts;
        texts.reserve(bindings.size());
        for (const std::string& binding : bindings) {
            texts.push_back(binding.c_str());
        }
        check(host_->controls->bind(host_, action, texts.data(), texts.size()));
    }

    [[nodiscard]] std::vector<std::string> bindings(const char* action) const {
        std::vector<std::string> texts;
        while (const char* text = host_->controls->binding(host_, action, texts.size())) {
            texts.emplace_back(text);
        }
        return texts;
    }

    /// Gives every action the bindings of tenon.toml again.
    void reset_bindings() const { host_->controls->reset_bindings(host_); }

    /// The binding that `event` presses, if any: for a screen that says "press a key".
    [[nodiscard]] std::optional<std::string> binding_for(const tenon_event& event) const {
        const char* text = host_->controls->binding_for(host_, &event);
        return text != nullptr ? std::optional<std::string>(text) : std::nullopt;
    }

    /// A view in which nothing is pressed or moving, for a part of the game that is covered.
    [[nodiscard]] Input muted() const {
        Input view = *this;
        view.muted_ = true;
        return view;
    }

private:
    static constexpr tenon_input_state idle{};

    [[nodiscard]] const tenon_input_state& controls() const { return muted_ ? idle : *state_; }

    [[nodiscard]] tenon_action action(const char* name) const {
        return muted_ ? tenon_action{} : host_->controls->action(host_, name);
    }

    [[nodiscard]] tenon_switch state_of(const char* name) const { return action(name).state; }
    [[nodiscard]] tenon_switch state_of(Key key) const {
        return controls().keys[static_cast<size_t>(key)];
    }
    [[nodiscard]] tenon_switch state_of(MouseButton button) const {
        return controls().mouse[static_cast<size_t>(button)];
    }

    const tenon_host* host_;
    const tenon_input_state* state_;
    bool muted_ = false;
};

} // namespace tenon
