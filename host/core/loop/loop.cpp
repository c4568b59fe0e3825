#include "core/loop/loop.hpp"

#include "os/signals.hpp"

#include <thread>

namespace tenon::host {

using enum Stats::Phase;

void Loop::run() {
    const Clock::time_point start = Clock::now();
    TickClock clock(engine_->config.tick_rate, start);
    Pacer pacer(start);

    while (running()) {
        display_->pump();
        stats_.lap(Input);

        const Seconds frame(1 / display_->frame_rate());
        uint64_t due = options_.fast ? 1 : clock.take_due(Clock::now(), frame);
        for (; due > 0 && running(); --due) {
            simulation_->tick();
        }
        stats_.lap(Update);
        if (!running()) {
            break;
        }

        if (!display_->minimized()) {
            show(options_.fast ? 1 : clock.alpha(), nullptr);
        }
        if (!options_.fast) {
            std::this_thread::sleep_until(pacer.next_frame(Clock::now(), frame));
            stats_.lap(Wait);
        }
    }
}

bool Loop::show(float alpha, Picture* capture) {
    if (display_->take_restart()) {
        simulation_->resend();
    }
    const tenon_packet& packet = simulation_->draw(alpha);
    stats_.lap(Draw);

    const std::optional<uint32_t> draw_calls = display_->render(packet, capture);
    stats_.lap(Render);
    if (draw_calls) {
        display_->present();
        stats_.lap(Present);
        stats_.count_frame(packet, *draw_calls);
    }
    simulation_->recycle(packet);
    return draw_calls.has_value();
}

void Loop::show_last_frame(Picture* capture) {
    while (!show(1, capture)) {
        // The display gives up, and throws, if it keeps losing frames.
    }
}

bool Loop::running() const {
    return !engine_->quit && !os::stop_requested() && simulation_->ticks() < options_.last_tick;
}

} // namespace tenon::host
