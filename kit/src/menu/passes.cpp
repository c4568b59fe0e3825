// A tick of a menu, as passes.

#include "state.hpp"

#include <algorithm>

namespace tenon {
namespace menus {
namespace {

void begin_pass(State& state, Command command, float dt) {
    state.command = std::move(command);
    state.dt = dt;
    aim(state);
    state.count = 0;
    state.ids.clear();
    state.open.clear();
    state.add(Kind::Column, "");
    state.open.push_back(0);
}

} // namespace
} // namespace menus

using menus::Command;

Menu::Menu() : state_(std::make_unique<menus::State>()) {}
Menu::~Menu() = default;

bool Menu::begin_tick(Tick& tick) {
    menus::State& state = *state_;
    state.tick = &tick;
    state.enter_tick(tick.number);
    state.focus_moved = state.acted = false;
    state.seconds += tick.dt;
    if (state.patience -= state.listening != 0 ? tick.dt : 0; state.patience <= 0) {
        state.listening = 0;
    }
    repeat_stick(state, tick.dt);
    state.commands.emplace_back(); // The last pass has no command.
    state.next_command = 1;
    menus::begin_pass(state, state.commands[0], tick.dt);
    return true;
}

void Menu::begin_idle_pass(Tick& tick) {
    state_->tick = &tick;
    menus::begin_pass(*state_, {}, 0);
}

bool Menu::end_pass() {
    menus::State& state = *state_;
    close();
    if (state.focused() == nullptr) {
        const auto first = std::ranges::find_if(state.widgets(), &menus::Widget::takes_focus);
        const bool moved = state.focus_moved;
        state.give_focus(first != state.widgets().end() ? first->id : 0);
        state.focus_moved = moved;
        state.listening = 0;
    }
    lay_out(state);
    navigate(state);

    if (state.next_command == 0) {
        return false;
    }
    if (state.next_command == state.commands.size()) {
        state.commands.clear();
        state.next_command = 0;
        return false;
    }
    // A button may have closed the menu, so a second press in the same tick must not choose it
    // again.
    if (std::exchange(state.ends_the_tick, false)) {
        state.next_command = state.commands.size() - 1;
    }
    menus::begin_pass(state, state.commands[state.next_command++], 0);
    return true;
}

bool Menu::cancelled() const {
    const bool is_cancel = state_->command.verb == Command::Verb::Cancel;
    state_->ends_the_tick |= is_cancel;
    state_->acted |= is_cancel;
    return is_cancel;
}

void Menu::focus_here() {
    state_->focus_here = true;
}

Tick& Menu::tick() const {
    return *state_->tick;
}

Theme& Menu::theme() {
    return state_->theme;
}

bool Menu::focus_moved() const {
    return state_->focus_moved;
}

bool Menu::acted() const {
    return state_->acted;
}

Rect Menu::area_of(std::string_view label) const {
    const auto found = std::ranges::find(state_->widgets(), label, &menus::Widget::text);
    return found != state_->widgets().end() ? found->area : Rect{};
}

void Menu::fields(Fields& keep) {
    menus::State& state = *state_;
    keep("focus", state.focus);
    keep("dragged", state.dragged);
    keep("listening", state.listening);
    keep("patience", state.patience);
    keep("spelling", state.spelling);
    keep("caret", state.caret);
    keep("scroll", state.scroll);
    keep("follows_focus", state.follows_focus);
    keep("seconds", state.seconds);
    keep("pointer", state.pointer);
    keep("stick", state.stick);
    keep("stick_wait", state.stick_wait);
    keep("amounts", state.amounts);
}

} // namespace tenon
