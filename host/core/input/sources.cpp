#include "core/input/sources.hpp"

#include "core/events/built_in.hpp"
#include "core/input/normaliser.hpp"
#include "core/names.hpp"

namespace tenon::host {

Sources::Sources(Engine& engine) : engine_(&engine), pads_(engine.bus) {
    for (const Choice& choice : engine.config.backends.at("input")) {
        if (same_name(choice.name, "window")) {
            uses_window_ = true;
        } else if (const auto file = engine.catalog.find_backend("input", choice.name)) {
            libraries_.emplace_back(*file);
        } else {
            throw engine.catalog.missing_backend("input", choice);
        }
    }
}

void Sources::start(const Instance& window) {
    constexpr uint32_t pads = TENON_INPUT_GAMEPADS | TENON_INPUT_GAMEPAD_DATABASE;
    constexpr uint32_t of_the_window_itself = TENON_INPUT_MINIMIZE | TENON_INPUT_FILE_DROP;

    sources_.push_back({Bound<tenon_input>(window), uses_window_ ? ~0U : of_the_window_itself});
    for (const Library& library : libraries_) {
        const Bound<tenon_input> input(
            *instances_.emplace_back(std::make_unique<Instance>(library, "input", *engine_)));
        sources_.push_back({input, ~0U});
        if (input.can(TENON_INPUT_GAMEPADS)) {
            sources_[0].wanted &= ~pads; // Or each pad would come twice.
        }
    }
    for (Source& source : sources_) {
        source.wanted &= source.input.table->capabilities;
        source.input.call(&tenon_input::start, "start its input", source.wanted);
    }
}

void Sources::stop() {
    sources_.clear();
    while (!instances_.empty()) {
        instances_.pop_back();
    }
}

void Sources::forget_pads() {
    for (size_t source = 0; source <= libraries_.size(); ++source) {
        pads_.drop(source);
    }
}

Sources::News Sources::poll() {
    news_ = {};
    const tenon_event_sink sink{this, [](void* self, const tenon_event* event) noexcept {
                                    static_cast<Sources*>(self)->receive(*event);
                                }};
    for (polling_ = 0; polling_ < sources_.size(); ++polling_) {
        sources_[polling_].input.call(&tenon_input::poll, "poll for input", &sink);
    }
    if (news_.size) {
        engine_->bus.post_input(wrap(*news_.size));
    }
    if (news_.close_requested) {
        engine_->bus.post_input(wrap(CloseRequested{}));
    }
    return news_;
}

void Sources::receive(const tenon_event& event) {
    const BuiltIn* known = find_built_in(event);
    if (known == nullptr || (known->capability & ~sources_[polling_].wanted) != 0) {
        return;
    }
    if (known->capability == TENON_INPUT_GAMEPADS) {
        pads_.forward(polling_, event);
    } else if (event.type == Resized::type) {
        if (const auto size = unwrap<Resized>(event); polling_ == 0 && is_usable(size)) {
            news_.size = size;
        }
    } else if (event.type == CloseRequested::type) {
        news_.close_requested = true;
    } else {
        if (known->capability == TENON_INPUT_MINIMIZE) {
            news_.minimized = event.type == Minimized::type;
        }
        engine_->bus.post_input(event);
    }
}

} // namespace tenon::host
