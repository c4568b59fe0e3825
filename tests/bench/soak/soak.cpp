// soak GAME REPLAY RENDERER TICKS: plays as `tenon run --fast --window headless` does, but with so
// many ticks to a frame. Each minute of the game it prints the bytes of the heap in use, and those
// resident.

#include "core/report.hpp"
#include "core/run.hpp"

#include <malloc.h>
#include <unistd.h>

#include <fstream>

namespace {

using namespace tenon::host;

class Gauge : public Director {
public:
    Gauge(Simulation& simulation, Engine& engine, int ticks_a_frame)
        : Director(simulation), engine_(&engine), ticks_a_frame_(ticks_a_frame) {}

    void tick() override {
        for (int left = ticks_a_frame_; left > 0; --left) {
            Director::tick();
        }
        engine_->quit = false; // Random input finds a menu's Quit sooner or later.
        if (simulation().ticks() % (60 * static_cast<uint64_t>(engine_->config.tick_rate)) == 0) {
            long pages = 0;
            long resident = 0;
            std::ifstream("/proc/self/statm") >> pages >> resident;
            const struct mallinfo2 heap = mallinfo2();
            fmt::print("{} {}\n", heap.uordblks + heap.hblkhd, resident * sysconf(_SC_PAGESIZE));
        }
    }

private:
    Engine* engine_;
    int ticks_a_frame_;
};

} // namespace

int main(int count, char** words) try {
    if (count != 5) {
        throw mistake("usage: soak GAME REPLAY RENDERER TICKS");
    }
    PlayOptions options;
    options.game = words[1];
    options.replay = words[2];
    options.overrides = {{"backends.window=headless", "the soak"},
                         {std::string("backends.renderer=") + words[3], "the soak"}};
    options.fast = true;
    Plan plan(options);
    const Library game(plan.engine.catalog.find_module(plan.engine.config.module));
    Run run(plan);
    Gauge gauge(run.simulation(), plan.engine, std::stoi(words[4]));
    run.game_thread().run([&] { run.simulation().start(game); });
    run.play(gauge);
} catch (const std::exception& error) {
    log(TENON_LOG_ERROR, error.what());
    return 1;
}
