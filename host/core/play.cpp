#include "core/play.hpp"

#include "core/run.hpp"

namespace tenon::host {

void play(const PlayOptions& options) {
    Plan plan(options);
    const Library game(plan.engine.catalog.find_module(plan.engine.config.module));
    std::ignore = game.get<tenon_game>();

    Run run(plan);
    Director director(run.simulation());
    run.game_thread().run([&] { run.simulation().start(game); });
    run.start_journal();
    run.play(director);
}

} // namespace tenon::host
