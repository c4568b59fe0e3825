#include "state.hpp"

#include <algorithm>

namespace tenon::menus {

const Widget* State::focused() const {
    const auto all = widgets();
    const auto found =
        std::ranges::find_if(all, [&](auto& w) { return w.id == focus && w.takes_focus(); });
    return found != all.end() ? &*found : nullptr;
}

Widget& State::add(Kind kind, std::string_view label) {
    const size_t mark = label.find("##");
    return add(kind, mark != std::string_view::npos ? label.substr(mark) : label,
               label.substr(0, mark));
}

Widget& State::add(Kind kind, std::string_view name, std::string_view text) {
    if (count == pool.size()) {
        pool.emplace_back();
    }
    const Widget* parent = open.empty() ? nullptr : &pool[open.back()];
    Widget& widget = pool[count++];
    if (std::exchange(widget.kind, kind) != kind || widget.text != text) {
        widget.text = text;
        widget.forget_measures();
    }
    widget.id =
        ((parent != nullptr ? parent->id : 0) * 31 + event_id(name)) * 31 + static_cast<Id>(kind);
    widget.end = count;
    widget.live = parent == nullptr || parent->live;
    widget.value.clear();
    widget.amount = 0;

    // Two controls with one label are told apart by their order.
    if (kind >= Kind::List || kind == Kind::Panel) {
        widget.id = ids.claim(widget.id);
    }
    if (widget.takes_focus() && std::exchange(focus_here, false)) {
        give_focus(widget.id);
    }
    return widget;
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

void State::enter_tick(uint64_t number) {
    if (std::exchange(tick_number, number) != number) {
        commands.clear();
    }
}

} // namespace tenon::menus
