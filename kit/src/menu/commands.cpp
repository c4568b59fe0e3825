// From the keyboard, the mouse and gamepads to a menu's commands.

#include "state.hpp"

#include <codecvt>
#include <locale>

namespace tenon {
namespace menus {
namespace {

using enum Command::Verb;

Command of_key(const KeyDown& down, bool typing) {
    switch (down.key) {
    case Key::ArrowUp: return {Move, {0, -1}};
    case Key::ArrowDown: return {Move, {0, 1}};
    case Key::ArrowLeft: return {Move, {-1, 0}};
    case Key::ArrowRight: return {Move, {1, 0}};
    case Key::Tab: return {Step, {0, down.mods.shift() ? -1.0F : 1.0F}};
    case Key::Enter:
    case Key::NumpadEnter: return {Accept};
    case Key::Escape: return {Cancel};
    case Key::Home:
    case Key::End:
    case Key::PageUp:
    case Key::PageDown: return {Edit, {}, down.key};
    case Key::Space: return typing ? Command{Edit} : Command{Accept};
    default: return {typing ? Edit : None, {}, down.key};
    }
}

Vec2 direction_of(PadButton button) {
    switch (button) {
    case PadButton::DpadUp: return {0, -1};
    case PadButton::DpadDown: return {0, 1};
    case PadButton::DpadLeft: return {-1, 0};
    case PadButton::DpadRight: return {1, 0};
    default: return {};
    }
}

void hold(State& state, Vec2 direction) {
    if (std::exchange(state.stick, direction) != direction && direction != Vec2{}) {
        state.stick_wait = 0.4F;
        state.commands.push_back({.verb = Move, .vector = direction, .from_pad = true});
    }
}

bool add(State& state, Command command) {
    const bool is_one = command.verb != None;
    if (is_one) {
        state.commands.push_back(std::move(command));
    }
    return is_one;
}

void listen(State& state, Event& event) {
    const bool escape = event.is<KeyDown>() && unwrap<KeyDown>(event.envelope()).key == Key::Escape;
    if (const auto binding = event.tick().input.binding_for(event.envelope())) {
        event.handled = add(state, {.verb = Bind, .text = escape ? "" : *binding});
    }
}

void hear_keyboard(State& state, Event& event) {
    const Widget* focused = state.focused();
    const bool typing = focused != nullptr && focused->kind == Kind::TextField;
    event.dispatch<KeyDown>([&](const KeyDown& down) {
        const Tick tick = event.tick();
        const auto is_shortcut = [&](Key place, const char* letter) {
            return typing && down.mods.control() &&
                   (down.key == place || tick.input.key_label(down.key) == letter);
        };
        if (is_shortcut(Key::KeyV, "V")) {
            tick.host.display().request_clipboard();
        } else if (is_shortcut(Key::KeyC, "C")) {
            tick.host.display().set_clipboard(focused->value);
        }
        Command command = of_key(down, typing);
        const bool once_only = command.verb == Accept || command.verb == Cancel;
        return (down.repeat && once_only) || add(state, std::move(command));
    });
    event.dispatch<Text>([&](const Text& text) {
        std::wstring_convert<std::codecvt_utf8<char32_t>, char32_t> utf8;
        return add(state, {.verb = Type, .text = utf8.to_bytes(text.code_point)});
    });
    event.dispatch<Clipboard>([&](const Clipboard& pasted) {
        return typing && add(state, {.verb = Type, .text = std::string(pasted.text)});
    });
}

void hear_mouse(State& state, Event& event) {
    event.dispatch<MouseMove>([&](const MouseMove& move) {
        if (!state.commands.empty() && state.commands.back().verb == Point) {
            state.commands.pop_back();
        }
        return add(state, {Point, move.position});
    });
    event.dispatch<MouseDown>([&](const MouseDown& down) {
        return add(state, {down.button == MouseButton::Left ? Press : None, down.position});
    });
    event.dispatch<MouseUp>([&](const MouseUp& up) {
        add(state, {up.button == MouseButton::Left ? Release : None, up.position});
    });
    event.dispatch<Wheel>([&](const Wheel& wheel) { return add(state, {Scroll, wheel.delta}); });
}

void hear_gamepads(State& state, Event& event) {
    event.dispatch<GamepadDown>([&](const GamepadDown& down) {
        if (direction_of(down.button) != Vec2{}) {
            hold(state, direction_of(down.button));
            return true;
        }
        const Command::Verb verb = down.button == PadButton::South  ? Accept
                                   : down.button == PadButton::East ? Cancel
                                   : down.button == PadButton::West ? Edit
                                                                    : None;
        return add(state, {.verb = verb, .key = Key::Backspace, .from_pad = true});
    });
    event.dispatch<GamepadUp>([&](const GamepadUp& up) {
        hold(state, direction_of(up.button) == state.stick ? Vec2{} : state.stick);
    });
    event.dispatch<GamepadAxis>([&](const GamepadAxis& push) {
        const Vec2 axis = push.axis == PadAxis::LeftX   ? Vec2{1, 0}
                          : push.axis == PadAxis::LeftY ? Vec2{0, 1}
                                                        : Vec2{};
        const float along = dot(state.stick, axis);
        // It lets go nearer the middle than it takes hold, so that a trembling stick does not
        // chatter.
        if (axis != Vec2{} && std::abs(push.value) > 0.6F &&
            (along != 0 || state.stick == Vec2{})) {
            hold(state, axis * (push.value < 0 ? -1.0F : 1.0F));
        } else if (along != 0 && std::abs(push.value) < 0.4F) {
            hold(state, {});
        }
    });
}

} // namespace

void repeat_stick(State& state, float dt) {
    state.stick_wait -= dt;
    if (state.stick != Vec2{} && state.stick_wait <= 0) {
        state.stick_wait = 0.1F;
        state.commands.push_back({.verb = Move, .vector = state.stick, .from_pad = true});
    }
}

} // namespace menus

void Menu::on_event(Event& event) {
    state_->enter_tick(event.tick().number);
    if (state_->listening != 0 && !event.handled) {
        menus::listen(*state_, event);
    }
    menus::hear_keyboard(*state_, event);
    menus::hear_mouse(*state_, event);
    menus::hear_gamepads(*state_, event);
}

} // namespace tenon
