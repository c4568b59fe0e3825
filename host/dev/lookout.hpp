// The work of `--watch` that needs no game: noticing changes, building, and loading the result.
#pragma once

#include "dev/build.hpp"
#include "os/watcher.hpp"

#include <condition_variable>
#include <functional>
#include <mutex>
#include <thread>

namespace tenon::host {

/// Has two threads of its own. Its functions may be called from any other.
class Lookout {
public:
    struct Findings {
        std::shared_ptr<const Build> build;
        os::Watcher::Files files; ///< Other than sources, the module and the configuration.
        std::vector<std::string> failures;
        bool built = false; ///< `game.build` has succeeded, perhaps with nothing to do.
    };

    /// The paths are absolute.
    Lookout(std::filesystem::path config_file, std::filesystem::path module);

    /// Runs `command` now, and after each change to a source. An empty one does nothing.
    void build_with(const std::string& command);

    /// Loads the module, though it has not changed.
    void reload() { wants_reload_ = true; }

    /// A game thread that leaves a new build waiting for seconds is stuck, and is abandoned.
    void expect_progress_of(unsigned long game_thread) { game_thread_ = game_thread; }
    void note_progress() { rounds_waited_ = 0; }

    bool take_config_change() { return config_changed_.exchange(false); }

    /// Puts the configuration among the changed files, for the services to hear of.
    void pass_on_config_change();

    Findings take();

private:
    void watch(const std::stop_token& stop);
    void sort_out(const os::Watcher::Files& written);
    void build(const std::stop_token& stop);
    void report(const std::function<void(Findings&)>& add);

    std::filesystem::path config_file_;
    std::filesystem::path module_;
    std::filesystem::path real_module_; ///< With links followed.
    os::Watcher watcher_;

    std::atomic<bool> wants_reload_ = false;
    std::atomic<bool> config_changed_ = false;
    std::atomic<unsigned long> game_thread_ = 0;
    std::atomic<int> rounds_waited_ = 0;

    std::mutex mutex_;
    std::condition_variable_any build_wanted_;
    std::string command_;
    bool wants_build_ = false;
    Findings findings_;

    std::jthread watching_;
    std::jthread building_;
};

} // namespace tenon::host
