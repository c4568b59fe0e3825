#include "commands/check/rules.hpp"
#include "core/config/toml.hpp"
#include "core/report.hpp"
#include "os/elf.hpp"
#include "os/environment.hpp"

namespace tenon::host {
namespace {

/// Starts the plugin as what it is, calls `meanwhile`, and stops it.
void while_running(const Subject& subject, const std::function<void()>& meanwhile) {
    const Library library(subject.file);
    if (library.find<tenon_window>() != nullptr || library.find<tenon_input>() != nullptr) {
        const RunningSource source(subject);
        meanwhile();
    } else if (library.find<tenon_renderer>() != nullptr) {
        const RunningRenderer renderer(subject);
        meanwhile();
    } else if (library.find<tenon_game>() != nullptr) {
        const RunningGame game(subject);
        meanwhile();
    } else {
        Engine engine(subject.config(), 0);
        const Instance service(library, library.kind(), engine);
        meanwhile();
    }
}

void exports_one_symbol(const Subject& subject) {
    std::vector<std::string> others = os::exported_symbols(subject.file);
    std::erase(others, TENON_PLUGIN_SYMBOL);
    if (!others.empty()) {
        throw failure("it exports {} more, such as {}. Build it with tenon_add_plugin().",
                      others.size(), others[0]);
    }
}

void has_valid_defaults(const Subject& subject) {
    const Library library(subject.file);
    for (const tenon_setting& setting : library.settings()) {
        declared_value(nullptr, setting);
    }
}

void starts_twice(const Subject& subject) {
    const Library kept_loaded(subject.file);
    while_running(subject, [] {});
    while_running(subject, [] {});
}

void leaves_the_process_alone(const Subject& subject) {
    const std::string before = os::describe_process_state();
    const auto compare = [&] {
        if (os::describe_process_state() != before) {
            throw failure("it changed a signal's handler or the locale. Tell its library not to.");
        }
    };
    while_running(subject, compare);
    compare();
}

} // namespace

std::span<const Rule> plugin_rules() {
    static constexpr std::array rules{
        Rule{"exports one symbol", exports_one_symbol},
        Rule{"gives each setting a valid default", has_valid_defaults},
        Rule{"starts, stops and starts again", starts_twice},
        Rule{"leaves signals and the locale to the host", leaves_the_process_alone},
    };
    return rules;
}

} // namespace tenon::host
