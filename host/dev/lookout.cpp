#include "dev/lookout.hpp"

#include "core/names.hpp"
#include "dev/build_command.hpp"
#include "os/crash.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace tenon::host {
namespace {

constexpr std::chrono::milliseconds round{50};

/// Counted in rounds and not by the clock, so that a pause in a debugger does not count.
constexpr int rounds_until_stuck = 100;

bool is_source(const std::filesystem::path& file) {
    constexpr std::array<std::string_view, 16> endings{
        ".c",   ".cc",  ".cpp", ".cxx", ".c++", ".h",     ".hh", ".hpp",
        ".hxx", ".inl", ".ipp", ".inc", ".tpp", ".cmake", ".rs", ".zig"};
    const std::string name = lower(file.filename().string());
    return name == "cmakelists.txt" || name == "makefile" || name == "meson.build" ||
           std::ranges::any_of(endings, [&](auto ending) { return name.ends_with(ending); });
}

} // namespace

Lookout::Lookout(std::filesystem::path config_file, std::filesystem::path module)
    : config_file_(std::move(config_file)), module_(std::move(module)),
      real_module_(std::filesystem::weakly_canonical(module_)) {
    watcher_.watch_tree(config_file_.parent_path());
    for (const std::filesystem::path& file : {config_file_, module_, real_module_}) {
        watcher_.watch_file(file);
    }
    watching_ = std::jthread([this](const std::stop_token& stop) { watch(stop); });
    building_ = std::jthread([this](const std::stop_token& stop) { build(stop); });
}

void Lookout::build_with(const std::string& command) {
    const std::scoped_lock lock(mutex_);
    command_ = command;
    wants_build_ = true;
    build_wanted_.notify_one();
}

void Lookout::pass_on_config_change() {
    report([&](Findings& findings) { findings.files.insert(config_file_); });
}

Lookout::Findings Lookout::take() {
    note_progress();
    const std::scoped_lock lock(mutex_);
    return std::exchange(findings_, {});
}

void Lookout::report(const std::function<void(Findings&)>& add) {
    const std::scoped_lock lock(mutex_);
    add(findings_);
}

void Lookout::watch(const std::stop_token& stop) {
    while (!stop.stop_requested()) {
        try {
            const os::Watcher::Files written = watcher_.take(round);
            sort_out(written);
            // A linker that fails removes its output.
            if (wants_reload_.exchange(false) && !stamp_of(module_).empty()) {
                auto loaded = std::make_shared<const Build>(module_);
                report([&](Findings& findings) { findings.build.swap(loaded); });
            }
            report([&](const Findings& findings) {
                if (findings.build && written.empty() && game_thread_ != 0 &&
                    ++rounds_waited_ == rounds_until_stuck) {
                    os::abandon(game_thread_);
                }
            });
        } catch (const std::exception& error) {
            report([&](Findings& findings) { findings.failures.emplace_back(error.what()); });
        }
    }
}

void Lookout::sort_out(const os::Watcher::Files& written) {
    const std::scoped_lock lock(mutex_);
    for (const std::filesystem::path& file : written) {
        const std::string name = file.filename();
        if (file == module_ || file == real_module_) {
            wants_reload_ = true;
        } else if (file == config_file_) {
            config_changed_ = true;
        } else if (name.starts_with('.') || name.ends_with('~')) {
            continue; // An editor's own, or a copy of the module.
        } else if (is_source(file)) {
            wants_build_ = true;
            build_wanted_.notify_one();
        } else {
            findings_.files.insert(file);
        }
    }
}

void Lookout::build(const std::stop_token& stop) {
    std::unique_lock lock(mutex_);
    while (build_wanted_.wait(lock, stop, [&] { return wants_build_ && !command_.empty(); })) {
        wants_build_ = false;
        const std::string command = command_;
        lock.unlock();
        const std::optional<std::string> failure =
            run_build(command, config_file_.parent_path(), stop);
        lock.lock();
        // A source that has changed since may have mended it.
        if (failure && !wants_build_) {
            findings_.failures.push_back(*failure);
        }
        findings_.built = !failure;
    }
}

} // namespace tenon::host
