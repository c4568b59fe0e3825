#include "core/loop/loop.hpp"

#include "os/signals.hpp"

#include <thread>

namespace tenon::host {

using enum Stats::Phase;

void Loop::run(Director& director) {
    const Clock::time_point start = Clock::now();
    TickClock clock(engine_->config.tick_rate, start);
    Pacer pacer(start);

    while (running()) {
        take_frame(director, clock);
        if (options_.profile != nullptr) {
            options_.profile->flush();
        }
        if (!is_fast()) {
            std::this_thread::sleep_until(pacer.next_frame(Clock::now(), frame_time()));
            stats_.lap(Wait);
        }
    }
}

void Loop::take_frame(Director& director, TickClock& clock) {
    const Zone zone(engine_->profiler, "frame");
    director.between_frames();
    display_->pump();
    stats_.lap(Input);

    const bool fast = is_fast();
    const uint64_t due = clock.take_due(Clock::now(), frame_time());
    begin_step(director, fast ? 1 : due, fast ? 1 : clock.alpha(), false);
    show(nullptr);
    finish_step();

    // Otherwise the packet waits, and is shown while the game takes its next step.
    const Seconds stepping = results_.updating + results_.drawing;
    if (!thread_->separate() || !(fast || is_worth_overlapping(stepping, showing_, frame_time()))) {
        show(nullptr);
    }
}

void Loop::show_still(Director& director, Picture* capture) {
    show(nullptr);
    do { // The display gives up, and throws, if it keeps losing frames.
        if (capture != nullptr) {
            thread_->run([&] { simulation_->repack(); });
        }
        begin_step(director, 0, 1, true);
        finish_step();
    } while (!show(capture));
    thread_->run([&] { recycle(spent_); });
}

bool Loop::running() const {
    return !engine_->quit && !os::stop_requested() && simulation_->ticks() < options_.last_tick &&
           !simulation_->replay_has_ended();
}

void Loop::begin_step(Director& director, uint64_t ticks, float alpha, bool still) {
    orders_.director = &director;
    orders_.ticks = ticks;
    orders_.alpha = alpha;
    orders_.even_at_the_end = still;
    orders_.draws = still || !display_->minimized();
    orders_.resends = std::exchange(orders_.renderer, display_->restarts()) != display_->restarts();
    orders_.readout = stats_.readout();
    orders_.spent.swap(spent_);
    thread_->start([this] { take_step(); });
}

void Loop::take_step() {
    const Clock::time_point start = Clock::now();
    recycle(orders_.spent);
    if (orders_.resends) {
        simulation_->resend();
    }
    for (uint64_t left = orders_.ticks; left > 0 && running(); --left) {
        orders_.director->tick();
    }
    const Clock::time_point updated = Clock::now();
    if (options_.stats) {
        simulation_->set_notice(TENON_NOTICE_STATS, orders_.readout);
    }
    const bool draws = orders_.draws && (orders_.even_at_the_end || running());
    results_.packet = draws ? &orders_.director->draw(orders_.alpha) : nullptr;
    results_.updating = updated - start;
    results_.drawing = Clock::now() - updated;
}

void Loop::finish_step() {
    while (!thread_->finished(std::chrono::milliseconds(8))) {
        display_->pump();
    }
    stats_.lap_step(results_.updating, results_.drawing);
    waiting_ = results_.packet;
    waiting_for_ = orders_.renderer;
}

void Loop::recycle(std::vector<const tenon_packet*>& packets) const {
    for (const tenon_packet* packet : packets) {
        orders_.director->recycle(*packet);
    }
    packets.clear();
}

bool Loop::show(Picture* capture) {
    if (waiting_ == nullptr) {
        return false;
    }
    const Clock::time_point start = Clock::now();
    const tenon_packet& packet = *spent_.emplace_back(std::exchange(waiting_, nullptr));
    // A packet for a renderer that has gone would lack its images. The next brings them all.
    const std::optional<uint32_t> draw_calls =
        waiting_for_ == display_->restarts() ? display_->render(packet, capture) : std::nullopt;
    showing_ = Clock::now() - start;
    stats_.lap(Render);
    if (draw_calls) {
        display_->present();
        stats_.lap(Present);
        stats_.count_frame(packet, *draw_calls);
    }
    return draw_calls.has_value();
}

} // namespace tenon::host
