// The plugin under test, and the surroundings that each kind needs in order to run.
#pragma once

#include "core/loop/display.hpp"
#include "core/loop/simulation.hpp"

#include <functional>

namespace tenon::host {

struct Subject {
    /// From a name, a library's file, or a game's folder. Loads nothing. Throws if there is none.
    static Subject find(const std::string& plugin);

    std::filesystem::path file;
    std::optional<std::filesystem::path> config_file; ///< Of the game that this is the module of.

    /// With a small headless window and the null renderer, unless `renderer` names a file.
    [[nodiscard]] Config config(const std::filesystem::path& renderer = {}) const;
};

/// A window or an input source, running.
class RunningSource {
public:
    explicit RunningSource(const Subject& subject, const char* graphics = nullptr);

    [[nodiscard]] const Instance& instance() const { return *instance_; }

    /// Calls `use(const tenon_event&)` for each event of one poll.
    void poll(const std::function<void(const tenon_event&)>& use) const;

private:
    Engine engine_;
    std::optional<Display> display_; ///< For a source that is no window.
    std::unique_ptr<Instance> instance_;
};

struct RunningRenderer {
    explicit RunningRenderer(const Subject& subject)
        : engine(subject.config(subject.file), 0), display(engine, {}) {}

    Engine engine;
    Display display;
};

class RunningGame {
public:
    explicit RunningGame(const Subject& subject);

    /// One tick, in which a scripted player may press something.
    void tick();

    [[nodiscard]] Simulation& simulation() { return simulation_; }

private:
    Engine engine_;
    Journal journal_{"", ""};
    Simulation simulation_;
};

} // namespace tenon::host
