#include "core/loop/simulation.hpp"

#include <bit>

namespace tenon::host {

Simulation::Simulation(Engine& engine, const Library& game, const Resized& size, Journal& journal,
                       Replay* replay)
    : engine_(&engine), journal_(&journal), replay_(replay), normaliser_(size),
      frames_(engine.services.require("canvas")),
      instance_(std::make_unique<Instance>(game, "game", engine)), game_(*instance_) {
    context_ = {
        .size = sizeof(tenon_context),
        .dt = 1.0F / static_cast<float>(engine.config.tick_rate),
        .tick = 0,
        .host = instance_->host(),
        .canvas = frames_.table->canvas(frames_.instance->self()),
        .input = &engine.controls.state(),
        .window = std::bit_cast<tenon_window_size>(size),
        .alpha = 1,
    };
    step(&tenon_game::load, "load");
    step(&tenon_game::init, "initialise");
}

[[gnu::always_inline]] inline bool Simulation::deliver(const EventQueue::Entry& entry) {
    if (journal_->is_open()) [[unlikely]] {
        journal_->write(entry, *engine_->bus.types().find(entry.type));
    }
    bool handled = false;
    if (entry.type != KeyMeaning::type) {
        const tenon_event event = entry.event();
        engine_->bus.notify(event, entry.slot);
        game_.call(&tenon_game::on_event, "handle an event", &context_, &event, &handled);
    }
    return handled;
}

void Simulation::tick() {
    Engine& engine = *engine_;
    engine.services.before_tick(ticks());
    engine.controls.begin_tick();

    const EventQueue& live = engine.bus.take();
    const EventQueue& events =
        replay_ != nullptr ? replay_->merge(ticks(), live, engine.bus.types()) : live;
    journal_->begin_tick(ticks(), events);
    for (const EventQueue::Entry& entry : events) {
        if (entry.origin == Origin::Input) {
            for (const EventQueue::Entry& normalised : normaliser_.feed(entry.event())) {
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

void Simulation::deliver_input(const EventQueue::Entry& entry) {
    const tenon_event event = entry.event();
    if (entry.type == Resized::type) {
        const auto size = unwrap<Resized>(event);
        context_.window = std::bit_cast<tenon_window_size>(size);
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
    frames_.call(&tenon_frames::begin, "begin a frame", static_cast<float>(size().width),
                 static_cast<float>(size().height));
    tenon_context frame = context_;
    frame.alpha = alpha;
    game_.call(&tenon_game::draw, "draw", &frame);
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

void Simulation::shut_down() {
    step(&tenon_game::shutdown, "shut down");
}

void Simulation::step(Step entry, const char* doing) {
    game_.call(entry, doing, &context_);
    engine_->controls.check_names();
}

} // namespace tenon::host
