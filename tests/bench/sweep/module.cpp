// Plays the job that `game.settings.job` names.

#include "jobs.hpp"

namespace sweep {
namespace {

class Sweep : public Game {
public:
    explicit Sweep(Host host) {
        Jobs jobs = kit_jobs();
        jobs.merge(service_jobs());
        job_ = jobs.at(host.setting<std::string>("job"))();
    }

    void init(Tick& tick) override { job_->init(tick); }
    void on_event(Event& event) override { job_->on_event(event); }
    void update(Tick& tick) override { job_->update(tick); }
    void draw(Canvas& canvas) const override { job_->draw(canvas); }

private:
    std::unique_ptr<Game> job_;
};

} // namespace
} // namespace sweep

TENON_GAME(sweep::Sweep)
