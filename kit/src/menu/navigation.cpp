// Which control a command is for, and where the focus goes.

#include "state.hpp"

#include <algorithm>
#include <cmath>

namespace tenon::menus {
namespace {

using Verb = Command::Verb;

/// The innermost control or list item under the pointer.
const Widget* widget_at(const State& state, Vec2 point) {
    const auto all = state.widgets();
    const auto found = std::find_if(all.rbegin(), all.rend(), [&](const Widget& widget) {
        return widget.live && widget.kind >= Kind::Item && widget.area.contains(point) &&
               widget.clip.contains(point);
    });
    return found != all.rend() ? &*found : nullptr;
}

/// How far apart two stretches lie. 0 if they overlap.
float apart(float start, float length, float other_start, float other_length) {
    return std::max(
        {0.0F, other_start - start - length + 1, start - other_start - other_length + 1});
}

/// The nearest control in a direction, preferring those in line. Up and down wrap around.
const Widget* neighbour(const State& state, const Widget& from, Vec2 direction) {
    constexpr float far = 1e7F;
    const Widget* best = nullptr;
    float least = 2 * far;
    for (const Widget& to : state.widgets()) {
        const Rect& a = from.area;
        const Rect& b = to.area;
        const float across = apart(a.x, a.width, b.x, b.width);
        const float down = apart(a.y, a.height, b.y, b.height);
        const bool vertical = direction.y != 0;
        const float ahead = dot(b.centre() - a.centre(), direction);
        if (!to.takes_focus() || (vertical ? down : across) == 0 || (ahead < 0 && !vertical)) {
            continue;
        }
        const float cost = (ahead < 0 ? far : 0) + (vertical && across > 0 ? far / 2 + across : 0) +
                           ahead + (vertical ? 0 : 4 * down);
        if (cost < least) {
            least = cost;
            best = &to;
        }
    }
    return best;
}

const Widget& next_in_order(const State& state, const Widget& from, bool backwards) {
    const size_t count = state.count;
    auto at = static_cast<size_t>(&from - state.pool.data());
    do {
        at = (at + (backwards ? count - 1 : 1)) % count;
    } while (!state.pool[at].takes_focus());
    return state.pool[at];
}

} // namespace

void aim(State& state) {
    const Verb verb = state.command.verb;
    state.target = state.focus;
    if (verb != Verb::Point && verb != Verb::Press && verb != Verb::Release &&
        verb != Verb::Scroll) {
        state.follows_focus |= verb != Verb::None;
        return;
    }
    state.pointer = verb == Verb::Scroll ? state.pointer : state.command.vector;
    const Widget* under = widget_at(state, state.pointer);
    const Widget* focused = state.focused();
    const Id under_id = under != nullptr ? under->id : 0;
    if (verb == Verb::Press) {
        state.dragged = under_id;
    }
    // A passing pointer does not interrupt typing, or the wait for a key.
    const bool is_busy = state.dragged != 0 || state.listening != 0 ||
                         (focused != nullptr && focused->kind == Kind::TextField);
    if (under != nullptr && (verb == Verb::Press || (verb == Verb::Point && !is_busy))) {
        state.give_focus(under_id);
        state.follows_focus = false;
    }
    const bool follows_drag = verb == Verb::Point && state.dragged != 0;
    const Widget* aimed = follows_drag ? state.focused() : under;
    state.aimed = aimed != nullptr ? *aimed : Widget{};
    state.target = verb == Verb::Scroll ? under_id : state.dragged;
    if (verb == Verb::Release) {
        state.dragged = 0;
    }
}

void navigate(State& state) {
    const Command& command = state.command;
    const Widget* from = state.focused();
    if (command.verb == Verb::Scroll) {
        state.scroll -= command.vector.y * state.theme.height;
        state.follows_focus = false;
    } else if (from != nullptr && command.verb == Verb::Step) {
        state.give_focus(next_in_order(state, *from, command.vector.y < 0).id);
    } else if (from != nullptr && command.verb == Verb::Move) {
        const Widget* to = neighbour(state, *from, command.vector);
        state.give_focus(to != nullptr ? to->id : from->id);
    }
}

} // namespace tenon::menus
