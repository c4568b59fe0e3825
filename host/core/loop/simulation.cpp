#include "core/loop/simulation.hpp"

#include "core/plugins/state_calls.hpp"
#include "core/state/fields.hpp"

#include <bit>

namespace tenon::host {
namespace {

Vec2 to_frame(Vec2 point, Vec2 frame, const tenon_window_size& window) {
    const tenon_pixel_rect area = tenon_fit({frame.x, frame.y}, window.width, window.height);
    return {(point.x - static_cast<float>(area.x)) * frame.x / static_cast<float>(area.width),
            (point.y - static_cast<float>(area.y)) * frame.y / static_cast<float>(area.height)};
}

} // namespace

Simulation::Simulation(Engine& engine, const Resized& size, Journal& journal, Replay* replay)
    : engine_(&engine), journal_(&journal), replay_(replay), normaliser_(size),
      frames_(engine.services.require("canvas")) {
    engine.bus.claim_thread();
    engine.simulation = this;
    context_ = {
        .size = sizeof(tenon_context),
        .dt = 1.0F / static_cast<float>(engine.config.tick_rate),
        .tick = 0,
        .host = nullptr,
        .canvas = frames_.table->canvas(frames_.instance->self()),
        .input = &engine.controls.state(),
        .window = std::bit_cast<tenon_window_size>(size),
        .frame_size = {},
        .alpha = 1,
    };
}

void Simulation::start(const Library& game) {
    replace_game(std::make_unique<Instance>(game, "game", *engine_));
    step(&tenon_game::load, "load");
    step(&tenon_game::init, "initialise");
}

std::unique_ptr<Instance> Simulation::replace_game(std::unique_ptr<Instance> game) {
    table_ = game ? &game->library().get<tenon_game>() : nullptr;
    context_.host = game ? game->host() : nullptr;
    return std::exchange(instance_, std::move(game));
}

[[gnu::always_inline]] inline bool Simulation::deliver(const EventQueue::Entry& entry) {
    if (journal_->is_open()) [[unlikely]] {
        journal_->write(entry, *engine_->bus.types().find(entry.type));
    }
    bool handled = false;
    if (entry.type != KeyMeaning::type) {
        const tenon_event event = entry.event();
        engine_->bus.notify(event, entry.slot);
        game().call(&tenon_game::on_event, "handle an event", &context_, &event, &handled);
    }
    return handled;
}

void Simulation::tick() {
    Engine& engine = *engine_;
    const Zone zone(engine.profiler, "tick");
    engine.services.before_tick(ticks());
    engine.controls.begin_tick();
    measure();

    const EventQueue& live = engine.bus.take();
    const EventQueue& events =
        replay_ != nullptr ? replay_->merge(ticks(), live, engine.bus.types()) : live;
    journal_->begin_tick(ticks(), events);
    for (const EventQueue::Entry& entry : events) {
        if (entry.origin == Origin::Input) {
            normalise(entry.event());
            for (const EventQueue::Entry& normalised : normalised_) {
                deliver_input(normalised);
            }
        } else {
            deliver(entry);
        }
    }
    journal_->end_tick();

    step(&tenon_game::update, "update");
    engine.services.after_tick(ticks());
    ++context_.tick;
}

void Simulation::normalise(const tenon_event& event) {
    // A recording holds the pointer's place as the game saw it.
    const Vec2 frame = engine_->logical_size;
    const bool is_mapped = replay_ == nullptr && frame != Vec2{};
    const auto feed_mapped = [&](auto pointing) {
        pointing.position = to_frame(pointing.position, frame, size());
        normaliser_.feed(wrap(pointing), normalised_);
    };
    switch (is_mapped ? event.type : 0) {
    case MouseMove::type: return feed_mapped(unwrap<MouseMove>(event));
    case MouseDown::type: return feed_mapped(unwrap<MouseDown>(event));
    case MouseUp::type: return feed_mapped(unwrap<MouseUp>(event));
    default: return normaliser_.feed(event, normalised_);
    }
}

void Simulation::measure() {
    const Vec2 frame = engine_->logical_size;
    const Vec2 window{static_cast<float>(size().width), static_cast<float>(size().height)};
    context_.frame_size = std::bit_cast<tenon_vec2>(frame != Vec2{} ? frame : window);
}

void Simulation::deliver_input(const EventQueue::Entry& entry) {
    const tenon_event event = entry.event();
    if (entry.type == Resized::type) {
        const auto size = unwrap<Resized>(event);
        context_.window = std::bit_cast<tenon_window_size>(size);
        measure();
        if (replay_ != nullptr) {
            engine_->requests.edit([&](WindowRequest& request) { request.size = size; });
        }
    }
    const bool handled = deliver(entry);
    engine_->controls.apply(event, handled);
    if (entry.type == CloseRequested::type && !handled) {
        engine_->quit = true;
    }
}

const tenon_packet& Simulation::draw(float alpha) {
    const Zone zone(engine_->profiler, "draw");
    measure();
    frames_.table->set_output_size(frames_.instance->self(), size().pixel_width,
                                   size().pixel_height);
    frames_.call(&tenon_frames::begin, "begin a frame", context_.frame_size.x,
                 context_.frame_size.y);
    tenon_context frame = context_;
    frame.alpha = alpha;
    if (has_game()) {
        game().call(&tenon_game::draw, "draw", &frame);
    }
    const tenon_packet* packet = nullptr;
    frames_.call(&tenon_frames::finish, "draw", &packet);
    return packet != nullptr ? *packet : throw Error("the canvas finished a frame with no packet.");
}

void Simulation::recycle(const tenon_packet& packet) const {
    frames_.table->recycle(frames_.instance->self(), &packet);
}

void Simulation::resend() const {
    frames_.table->resend(frames_.instance->self());
}

void Simulation::save_targets() const {
    frames_.table->save_targets(frames_.instance->self());
}

void Simulation::repack() const {
    frames_.table->repack(frames_.instance->self());
}

void Simulation::set_notice(uint32_t place, const std::string& text) const {
    frames_.table->set_notice(frames_.instance->self(), place, text.c_str());
}

void Simulation::shut_down() {
    step(&tenon_game::shutdown, "shut down");
}

Describe Simulation::game_fields() const {
    return [this](const tenon_fields* visitor) {
        game().call(&tenon_game::fields, "show its fields", visitor);
    };
}

HandleNames Simulation::handle_names() const {
    return host::handle_names(*engine_);
}

void Simulation::record_fact(std::string_view name, std::string_view bytes) const {
    journal_->write_fact(ticks(), name, bytes);
}

const std::string* Simulation::recall_fact(std::string_view name) const {
    return replay_ != nullptr ? replay_->recall(ticks(), name) : nullptr;
}

void Simulation::fields(Fields& keep) {
    keep("tick", context_.tick);
    keep_bytes(keep, "window", context_.window);
    keep_bytes(keep, "normaliser", normaliser_);
    Vec2 frame = engine_->logical_size;
    keep("logical_size", frame);
    engine_->logical_size = frame;
    keep("controls", engine_->controls);
    keep("journal", *journal_);
    if (keep.restoring() && replay_ != nullptr) {
        replay_->seek(ticks());
    }
}

void Simulation::step(Step entry, const char* doing) {
    const Zone zone(engine_->profiler, doing);
    measure();
    game().call(entry, doing, &context_);
    engine_->controls.check_names();
}

} // namespace tenon::host
