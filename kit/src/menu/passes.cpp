// A tick of a menu, as passes.

#include "state.hpp"

#include <algorithm>

namespace tenon {
namespace menus {

const Widget* State::focused() const {
    const auto all = widgets();
    const auto found =
        std::ranges::find_if(all, [&](auto& w) { return w.id == focus && w.takes_focus(); });
    return found != all.end() ? &*found : nullptr;
}

Widget& State::add(Kind kind, std::string_view label) {
    const size_t mark = label.find("##");
    const std::string_view name = mark != std::string_view::npos ? label.substr(mark) : label;
    if (count == pool.size()) {
        pool.emplace_back();
    }
    const Widget* parent = open.empty() ? nullptr : &pool[open.back()];
    Widget& widget = pool[count++];
    widget.kind = kind;
    widget.id =
        ((parent != nullptr ? parent->id : 0) * 31 + event_id(name)) * 31 + static_cast<Id>(kind);
    widget.end = count;
    widget.live = parent == nullptr || parent->live;
    widget.text = label.substr(0, mark);
    widget.value.clear();
    widget.amount = 0;

    // Two controls with one label are told apart by their order.
    if (kind >= Kind::List || kind == Kind::Panel) {
        widget.id = ids.claim(widget.id);
    }
    if (widget.takes_focus() && std::exchange(focus_next, false)) {
        give_focus(widget.id);
    }
    return widget;
}

Id Ids::claim(Id id) {
    if (2 * ++count_ > table_.size()) {
        std::vector<Id> old(std::max<size_t>(64, 4 * table_.size()));
        old.swap(table_);
        for (const Id known : old) {
            *place_of(known) = known;
        }
    }
    while (id == 0 || *place_of(id) == id) {
        id = id * 0x9E3779B97F4A7C15U + 1;
    }
    return *place_of(id) = id;
}

Id* Ids::place_of(Id id) {
    size_t at = (id * 0x9E3779B97F4A7C15U >> 32U) % table_.size();
    while (table_[at] != 0 && table_[at] != id) {
        at = (at + 1) % table_.size();
    }
    return &table_[at];
}

void Ids::clear() {
    std::ranges::fill(table_, 0);
    count_ = 0;
}

Command::Verb State::verb_for(const Widget& widget) const {
    return widget.live && widget.id == target ? command.verb : Command::Verb::None;
}

bool State::chooses(const Widget& widget) const {
    const Command::Verb verb = verb_for(widget);
    return verb == Command::Verb::Accept ||
           (verb == Command::Verb::Release && aimed.id == widget.id);
}

bool State::use(bool effective) {
    command.verb = Command::Verb::None;
    acted |= effective;
    return effective;
}

void State::give_focus(Id id) {
    if (std::exchange(focus, id) != id) {
        focus_moved = true;
        spelling = false;
        caret = std::string::npos;
    }
}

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

void Menu::focus_next() {
    state_->focus_next = true;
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
