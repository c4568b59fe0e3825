// What each widget does with a command.

#include "state.hpp"

#include <algorithm>
#include <cmath>

namespace tenon {

using menus::Kind;
using menus::State;
using menus::Widget;
using Verb = menus::Command::Verb;

namespace {

/// -1 or 1 for a move to the left or right that is for this widget, and otherwise 0.
int sideways(const State& state, const Widget& widget) {
    return state.verb_for(widget) == Verb::Move ? static_cast<int>(state.command.vector.x) : 0;
}

bool is_of_a_pad(std::string_view binding) {
    return binding.starts_with("pad");
}

/// A key as it is printed in the player's layout, and anything else in words.
std::string readable(const Input& input, std::string binding) {
    if (const auto key = std::ranges::find(names<Key>, binding, &Named<Key>::name);
        key != names<Key>.end()) {
        return input.key_label(key->value);
    }
    std::ranges::replace_if(
        binding, [](char c) { return c == ':' || c == '_'; }, ' ');
    return binding;
}

int selection_after(const State& state, Verb verb, int selected, int count, int rows) {
    const menus::Command& command = state.command;
    switch (verb == Verb::Edit ? command.key : Key::Unknown) {
    case Key::Home: return 0;
    case Key::End: return count - 1;
    case Key::PageUp: return selected - rows;
    case Key::PageDown: return selected + rows;
    default: return selected + (verb == Verb::Move ? static_cast<int>(command.vector.y) : 0);
    }
}

} // namespace

void Menu::title(std::string_view text) {
    state_->add(Kind::Title, text).align = Align::Centre;
}

void Menu::label(std::string_view text, Align align) {
    state_->add(Kind::Label, "", text).align = align;
}

void Menu::gap(float size) {
    state_->add(Kind::Gap, "").amount = size;
}

bool Menu::button(std::string_view label) {
    const bool chosen = state_->chooses(state_->add(Kind::Button, label));
    state_->ends_the_tick |= chosen;
    return chosen && state_->use();
}

bool Menu::toggle(std::string_view label, bool& on) {
    Widget& widget = state_->add(Kind::Toggle, label);
    const bool flipped = state_->chooses(widget) && state_->use();
    on ^= flipped;
    widget.amount = on ? 1 : 0;
    return flipped;
}

bool Menu::slider(std::string_view label, float& value, float low, float high, float step) {
    State& state = *state_;
    Widget& widget = state.add(Kind::Slider, label);
    const float range = high - low;
    step = step > 0 ? step : range / 20;
    const Verb verb = state.verb_for(widget);
    const Rect track = state.aimed.control(state.theme);

    std::optional<float> wanted;
    if (sideways(state, widget) != 0) {
        wanted = value + step * state.command.vector.x;
    } else if (verb == Verb::Press && state.pointer.x < track.x - state.theme.padding) {
        state.dragged = 0; // A click on its label must not silence it.
    } else if (verb == Verb::Press || verb == Verb::Point) {
        wanted = low + range * (state.pointer.x - track.x) / track.width;
    }
    bool changed = false;
    if (wanted && range > 0) {
        const float snapped =
            std::clamp(low + std::round((*wanted - low) / step) * step, low, high);
        changed = state.use(std::exchange(value, snapped) != snapped);
    }
    widget.amount = range > 0 ? std::clamp((value - low) / range, 0.0F, 1.0F) : 0;
    return changed;
}

bool Menu::choice_of(std::string_view label, int& chosen, const Strings& strings) {
    State& state = *state_;
    Widget& widget = state.add(Kind::Choice, label);
    if (strings.count == 0) {
        return false;
    }
    int by = sideways(state, widget);
    if (state.chooses(widget)) {
        const Rect control = state.aimed.control(state.theme);
        const bool on_the_left_arrow = state.command.verb == Verb::Release &&
                                       state.pointer.x > control.x - state.theme.padding &&
                                       state.pointer.x < control.x + control.width / 3;
        by = on_the_left_arrow ? -1 : 1;
    }
    chosen = (std::clamp(chosen, 0, strings.count - 1) + by + strings.count) % strings.count;
    widget.value = strings.at(strings.items, chosen);
    return by != 0 && state.use();
}

bool Menu::binding(std::string_view label, const char* action) {
    State& state = *state_;
    Widget& widget = state.add(Kind::Binding, label);
    const Input& input = state.tick->input;
    std::vector<std::string> bindings = input.bindings(action);

    bool changed = false;
    if (state.verb_for(widget) == Verb::Bind && std::exchange(state.listening, 0) == widget.id) {
        const std::string& pressed = state.command.text;
        changed = state.use(!pressed.empty());
        if (changed) {
            const auto alike = [&](const std::string& old) {
                return is_of_a_pad(old) == is_of_a_pad(pressed);
            };
            auto first = std::ranges::find_if(bindings, alike);
            first = first != bindings.end() ? first : bindings.emplace(first);
            *first = pressed;
            bindings.erase(std::remove(first + 1, bindings.end(), pressed), bindings.end());
            input.bind(action, bindings);
        }
    } else if (state.chooses(widget) && state.use()) {
        state.listening = widget.id;
        state.patience = 5; // A gamepad has no Escape to back out with.
    }

    for (const bool pad : {false, true}) {
        const auto first = std::ranges::find(bindings, pad, is_of_a_pad);
        if (first != bindings.end()) {
            widget.value += (widget.value.empty() ? "" : ", ") + readable(input, *first);
        }
    }
    return changed;
}

bool Menu::list_of(std::string_view name, int& selected, const Strings& strings, int rows) {
    State& state = *state_;
    const size_t index = state.count;
    const menus::Id id = state.add(Kind::List, name).id;
    const Verb verb = state.verb_for(state.pool[index]);
    const int last = std::max(strings.count - 1, 0);
    const auto row_of = [](int row) { return static_cast<float>(row); };
    rows = std::max(rows, 1);
    selected = std::clamp(selected, 0, last);

    // A first click selects an item, and a second chooses it.
    const bool on_an_item =
        state.aimed.kind == Kind::Item && state.aimed.id == id && state.aimed.index < strings.count;
    const bool clicked = verb == Verb::Release && on_an_item;
    const bool chosen =
        strings.count > 0 && (verb == Verb::Accept || (clicked && state.aimed.index == selected));
    const int wanted = std::clamp(
        clicked ? state.aimed.index : selection_after(state, verb, selected, strings.count, rows),
        0, last);
    const auto [entry, is_new] = state.amounts.try_emplace(id);
    float& top = entry->second;
    if (std::exchange(selected, wanted) != wanted || chosen || is_new) {
        top = std::clamp(top, row_of(selected - rows + 1), row_of(selected));
        state.focus_moved |= !is_new && !chosen;
        if (!is_new) {
            state.use(chosen);
        }
    } else if (verb == Verb::Scroll && strings.count > rows) {
        top -= state.command.vector.y;
        state.use(false);
    }
    const int hidden = std::max(strings.count - rows, 0);
    top = std::clamp(top, 0.0F, row_of(hidden));
    state.ends_the_tick |= chosen;

    state.open.push_back(index);
    for (int row = static_cast<int>(top); row < static_cast<int>(top) + rows; ++row) {
        Widget& item =
            state.add(Kind::Item, "", row < strings.count ? strings.at(strings.items, row) : "");
        item.id = id;
        item.index = row;
        item.amount = row == selected && row < strings.count ? 1 : 0;
    }
    close();
    state.pool[index].index = strings.count;
    state.pool[index].amount = hidden > 0 ? top / row_of(hidden) : 0;
    return chosen;
}

void Menu::open(Box box) {
    state_->add(box == Box::Row ? Kind::Row : Kind::Column, "");
    state_->open.push_back(state_->count - 1);
}

bool Menu::open_panel(std::string_view name, bool is_open) {
    State& state = *state_;
    Widget& panel = state.add(Kind::Panel, name);
    const float step = state.theme.slide_seconds > 0 ? state.dt / state.theme.slide_seconds : 1;
    float& amount = state.amounts[panel.id];
    panel.amount = amount = std::clamp(amount + (is_open ? step : -step), 0.0F, 1.0F);
    panel.live &= is_open;
    if (!is_open && amount == 0) {
        --state.count;
        return false;
    }
    state.open.push_back(state.count - 1);
    return true;
}

void Menu::close() {
    state_->pool[state_->open.back()].end = state_->count;
    state_->open.pop_back();
}

} // namespace tenon
