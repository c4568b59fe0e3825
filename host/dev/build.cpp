#include "dev/build.hpp"

#include "core/report.hpp"
#include "dev/build_command.hpp"
#include "os/child.hpp"
#include "os/environment.hpp"

#include <boost/algorithm/string/trim.hpp>

#include <atomic>

namespace tenon::host {
namespace {

namespace fs = std::filesystem;

/// A copy's name goes on with a process id and a count.
std::string prefix_of_copies(const fs::path& module) {
    return "." + module.filename().string() + ".live-";
}

Library load_after_probing(const fs::path& module, const fs::path& copy) {
    const os::ChildResult trial = os::run_program({os::this_program, probe_command, copy},
                                                  {.limit = std::chrono::seconds(10)});
    if (!trial.returned || !trial.output.ends_with("loaded\n")) {
        throw Error(boost::trim_copy(fmt::format("cannot load {}: {}. Look at what runs as it "
                                                 "loads, such as a global's constructor.\n{}",
                                                 module.string(), trial.text, trial.output)));
    }
    Library library(module, copy);
    std::ignore = library.get<tenon_game>();
    return library;
}

} // namespace

void build_game(const Config& config) {
    if (config.build.empty()) {
        return;
    }
    inform("building {}", config.module.name);
    if (const std::optional<std::string> failure = run_build(config.build, config.folder)) {
        throw Error(*failure);
    }
}

std::string stamp_of(const fs::path& module) {
    std::error_code absent;
    const fs::file_time_type written = fs::last_write_time(module, absent);
    return absent ? ""
                  : fmt::format("{} {}", written.time_since_epoch().count(),
                                fs::file_size(module, absent));
}

void remove_stale_copies(const fs::path& module) {
    const std::string prefix = prefix_of_copies(module);
    std::error_code ignored;
    for (const fs::path& file : fs::directory_iterator(module.parent_path(), ignored)) {
        if (const std::string name = file.filename(); name.starts_with(prefix)) {
            const int owner = std::atoi(&name[prefix.size()]);
            if (owner == os::process_id() || !os::is_running(owner)) {
                fs::remove(file, ignored);
            }
        }
    }
}

Build::Copy::Copy(const fs::path& module) {
    // The loader would take a name that it has seen for the library that it had then.
    static std::atomic<uint64_t> copies;
    const std::string name =
        fmt::format("{}{}-{}", prefix_of_copies(module), os::process_id(), ++copies);
    std::error_code error;
    // An installed module's folder is not ours to write in.
    for (const fs::path& folder : {module.parent_path(), fs::temp_directory_path()}) {
        if (file = folder / name; fs::copy_file(module, file, error)) {
            return;
        }
    }
    throw failure("cannot copy {}: {}. Build it again.", module.string(), error.message());
}

Build::Copy::~Copy() {
    std::error_code gone;
    fs::remove(file, gone);
}

Build::Build(const fs::path& module)
    : stamp_(stamp_of(module)), copy_(module), library_(load_after_probing(module, copy_.file)) {}

void probe(const fs::path& file) {
    try {
        std::ignore = Library(file);
    } catch (const Error&) {
        // The parent meets it too, and knows the module's own name.
    }
    fmt::print("loaded\n");
}

} // namespace tenon::host
