#include "core/input/controls.hpp"

#include "core/names.hpp"
#include "core/state/fields.hpp"

#include <algorithm>
#include <utility>

namespace tenon::host {

void Controls::begin_tick() {
    polled_.begin_tick();
    actions_.begin_tick();
}

void Controls::apply(const tenon_event& event, bool handled) {
    if (event.type == KeyMeaning::type) {
        layout_.change(unwrap<KeyMeaning>(event));
        return;
    }
    polled_.apply(event, handled);
    if (event.type != MouseMove::type) {
        actions_.update(polled_);
    }
}

void Controls::check_names() {
    if (const std::optional<std::string> name = std::exchange(unknown_action_, std::nullopt)) {
        throw failure("the game asks for the action \"{0}\", which has no bindings.{1}\n"
                      "  To add it, write this in tenon.toml:\n  [actions]\n  {0} = [\"Space\"]",
                      *name, did_you_mean(*name, actions_.names()));
    }
}

tenon_action Controls::action(const char* name) {
    const Actions::Action* found = find(name);
    if (found == nullptr) {
        return {};
    }
    return {found->value > 0 ? found->value : found->peak, found->state, {}};
}

void Controls::bind(const char* name, std::span<const char* const> texts) {
    const std::vector<std::string> copies(texts.begin(), texts.end());
    rebind(name, copies);
    rebound_[name] = copies;
    rebound_names_.clear();
}

void Controls::rebind(const std::string& name, const std::vector<std::string>& texts) {
    std::vector<Binding> bindings(texts.size());
    std::ranges::transform(texts, bindings.begin(), Binding::parse);
    actions_.bind(name, std::move(bindings)).update(polled_);
}

void Controls::reconfigure(const Config& before, const Config& after) {
    for (const std::string& name : actions_.follow(Actions(before), Actions(after))) {
        rebound_.erase(name);
    }
    rebound_names_.clear();
    polled_.set_dead_zone(after.dead_zone);
    actions_.update(polled_);
}

void Controls::fields(Fields& keep) {
    keep_bytes(keep, "polled", polled_);
    keep_bytes(keep, "layout", layout_);
    keep("rebound", rebound_);
    rebound_names_.clear();
    if (keep.restoring()) {
        for (const auto& [name, texts] : rebound_) {
            rebind(name, texts);
        }
        actions_.update(polled_);
        unknown_action_.reset();
    }
}

const char* Controls::binding(const char* name, size_t index) {
    const Actions::Action* found = find(name);
    return found != nullptr && index < found->bindings.size()
               ? answer(found->bindings[index].text())
               : nullptr;
}

const char* Controls::rebound(size_t index) {
    if (rebound_names_.empty()) {
        for (const auto& [name, texts] : rebound_) {
            rebound_names_.push_back(name.c_str());
        }
    }
    return index < rebound_names_.size() ? rebound_names_[index] : nullptr;
}

void Controls::reset(const Config& config) {
    const Actions usual(config);
    rebound_names_.clear();
    for (const auto& [name, texts] : std::exchange(rebound_, {})) {
        const Actions::Action* action = usual.find(name);
        actions_.bind(name, action != nullptr ? action->bindings : std::vector<Binding>());
    }
    actions_.update(polled_);
}

const char* Controls::binding_for(const tenon_event& event) {
    const std::optional<Binding> pressed = Binding::pressed_by(event);
    return pressed ? answer(pressed->text()) : nullptr;
}

const char* Controls::label(Key key) {
    return answer(layout_.label(key));
}

const Actions::Action* Controls::find(const char* name) {
    const Actions::Action* found = actions_.find(name);
    if (found == nullptr && !tolerant_ && !unknown_action_) {
        unknown_action_ = name;
    }
    return found;
}

const char* Controls::answer(std::string text) {
    answer_ = std::move(text);
    return answer_.c_str();
}

} // namespace tenon::host
