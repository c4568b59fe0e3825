#include "dev/watch.hpp"

#include "core/report.hpp"
#include "dev/reloader.hpp"
#include "os/signals.hpp"
#include "os/trace.hpp"

namespace tenon::host {
namespace {

/// Builds the module first, if it is not there yet.
std::filesystem::path find_or_build_module(const Engine& engine) {
    const Config& config = engine.config;
    if (!engine.catalog.find(config.module.name)) {
        build_game(config);
    }
    return engine.catalog.find_module(config.module);
}

/// The file may be half edited just when the game crashes, and that must not cost the state.
Plan plan_once_it_is_sound(const PlayOptions& options) {
    const std::filesystem::path file = std::filesystem::absolute(options.game);
    os::Watcher watcher;
    watcher.watch_file(std::filesystem::is_directory(file) ? file / "tenon.toml" : file);
    while (true) {
        try {
            return Plan(options);
        } catch (const Error& error) {
            log(TENON_LOG_ERROR,
                fmt::format("{}\nThe game has crashed, and its state is kept until "
                            "this is mended.",
                            error.what()));
        }
        while (watcher.take(std::chrono::milliseconds(50)).empty()) {
            if (os::stop_requested()) {
                throw failure("the run has ended with its game stopped.");
            }
        }
    }
}

} // namespace

void watch(PlayOptions options, const std::optional<os::Crash>& crash) {
    Checkpoint checkpoint = crash ? Checkpoint::decode(crash->bequest.value()) : Checkpoint();
    const std::string crash_report = crash ? describe(*crash) : "";
    if (crash) {
        options.seed = checkpoint.seed;
    }
    Plan plan = crash ? plan_once_it_is_sound(options) : Plan(std::move(options));
    const Config& config = plan.engine.config;
    if (!crash) {
        checkpoint.module = find_or_build_module(plan.engine);
        checkpoint.window = config.window;
    }
    remove_stale_copies(checkpoint.module);

    Lookout lookout(config.folder / plan.file.filename(), checkpoint.module);
    auto first = crash ? nullptr : std::make_shared<const Build>(checkpoint.module);
    lookout.build_with(config.build);
    if (crash && stamp_of(checkpoint.module) != checkpoint.build) {
        lookout.reload();
    }

    Run run(plan);
    Reloader reloader(plan, run, lookout, std::move(checkpoint));
    run.game_thread().run([&] {
        lookout.expect_progress_of(os::this_thread_id());
        if (crash) {
            run.journal().go_on_tracing();
            reloader.halt(crash_report);
        } else {
            run.start_journal();
            reloader.begin(std::move(first));
        }
    });
    run.play(reloader);
}

std::string describe(const os::Crash& crash) {
    return "crashed: " + crash.cause + os::describe_trace(crash.trace);
}

} // namespace tenon::host
