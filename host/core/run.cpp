#include "core/run.hpp"

#include "core/report.hpp"

namespace tenon::host {

Run::Run(Plan& plan)
    : plan_(&plan), journal_(plan.options.trace, plan.options.record),
      screenshot_(plan.options.screenshot.empty()
                      ? nullptr
                      : std::make_unique<OutputFile>(plan.options.screenshot)),
      display_(plan.engine, {.replaying = plan.replay != nullptr, .unpaced = plan.options.fast}),
      thread_(plan.engine.config.threaded), simulation_(start_simulation()),
      loop_(plan.engine, display_, *simulation_, thread_,
            {plan.options.ticks.value_or(UINT64_MAX), plan.options.fast, plan.options.stats,
             plan.profile.get()}) {
    expect_capture();
}

void Run::expect_capture() const {
    if (screenshot_ && !display_.can_capture()) {
        throw mistake("--screenshot needs a renderer that can capture, and this run has {}. Use "
                      "--set backends.renderer=gl.",
                      display_.backends());
    }
}

std::unique_ptr<Simulation, Run::OnGameThread> Run::start_simulation() {
    Replay* const replay = plan_->replay.get();
    const Resized size =
        replay != nullptr ? replay->header().size(plan_->engine.config) : display_.size();
    std::unique_ptr<Simulation, OnGameThread> simulation(nullptr, {&thread_});
    thread_.run([&] { simulation.reset(new Simulation(plan_->engine, size, journal_, replay)); });
    return simulation;
}

void Run::OnGameThread::operator()(Simulation* simulation) const {
    thread->run([&] { delete simulation; });
}

void Run::start_journal() {
    const Engine& engine = plan_->engine;
    journal_.start(
        format_header(engine.config, engine.seed, std::bit_cast<Resized>(simulation_->size())));
}

void Run::play(Director& director) {
    loop_.run(director);
    director.before_last_frame();
    expect_capture();

    std::optional<Picture> picture;
    if (screenshot_) {
        picture.emplace(simulation_->size().pixel_width, simulation_->size().pixel_height);
    }
    loop_.show_still(director, picture ? &*picture : nullptr);
    thread_.run([&] { simulation_->shut_down(); });
    journal_.finish();
    if (plan_->profile) {
        plan_->profile->finish();
    }
    if (picture) {
        screenshot_->write(encode_png(*picture));
        screenshot_->flush();
    }
    if (plan_->options.stats) {
        inform("{} on {}, seed {}\n{}", simulation_->game().instance->library().name(),
               display_.backends(), plan_->engine.seed,
               loop_.stats().summary(simulation_->ticks()));
    }
}

} // namespace tenon::host
