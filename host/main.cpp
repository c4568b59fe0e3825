// The `tenon` program: its command line, and its exit status.

#include "commands/check/check.hpp"
#include "commands/new.hpp"
#include "commands/pack/pack.hpp"
#include "commands/plugins.hpp"
#include "core/names.hpp"
#include "core/play.hpp"
#include "dev/build.hpp"
#include "dev/watch.hpp"
#include "os/environment.hpp"
#include "os/signals.hpp"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

#include <charconv>

namespace tenon::host {
namespace {

enum ExitStatus { succeeded = 0, failed = 1, mistaken = 2 };

/// CLI11 2.1 would read "-1" as a huge count, and "010" as octal.
void add_count(CLI::App& command, const std::string& name, std::optional<uint64_t>& into,
               const std::string& help) {
    const auto read = [name, &into](const std::string& text) {
        const char* const end = text.data() + text.size();
        const auto [stop, error] = std::from_chars(text.data(), end, into.emplace());
        if (error != std::errc() || stop != end) {
            throw mistake("{} must be a whole number from 0 to {}, not \"{}\".", name, UINT64_MAX,
                          text);
        }
    };
    command.add_option_function<std::string>(name, read, help)->type_name("N");
}

template <class Path>
CLI::Option* add_path(CLI::App& command, const std::string& name, Path& into,
                      const std::string& help) {
    return command.add_option(name, into, help)
        ->type_name("PATH")
        ->check([](const std::string& path) { return path.empty() ? "the name is empty" : ""; });
}

void add_run(CLI::App& program, PlayOptions& options) {
    CLI::App& run = *program.add_subcommand("run", "Run a game");
    const auto add_override = [&](const std::string& name, const std::string& prefix,
                                  const std::string& help) {
        const auto add = [name, prefix, &options](const std::string& value) {
            options.overrides.push_back({prefix + value, name + " " + value});
        };
        return run.add_option_function<std::string>(name, add, help)->trigger_on_parse();
    };
    const auto add_file = [&](const std::string& name, std::string& into, const std::string& help) {
        add_path(run, name, into, help)->type_name("FILE");
    };

    add_path(run, "game", options.game, "Its folder or .toml file; this folder by default");
    add_override("--set", "", "Override one setting")->type_name("KEY=VALUE");
    add_override("--window", "backends.window=", "Choose the window backend")->type_name("NAME");
    add_count(run, "--ticks", options.ticks, "Stop after exactly N updates");
    add_count(run, "--seed", options.seed, "The game's random seed");
    add_file("--screenshot", options.screenshot, "Save the last frame as a PNG");
    add_file("--trace", options.trace, "Write each event as it reaches the game; - is stdout");
    add_file("--record", options.record, "Store the run");
    add_file("--replay", options.replay, "Play a stored run, and stop at its end");
    add_file("--profile", options.profile, "Write where the time goes, as a Chrome trace");
    run.add_flag("--fast", options.fast, "Run ticks as fast as possible");
    run.add_flag("--watch", options.watch, "Reload the module, assets and settings as they change");
    run.add_flag("--stats", options.stats,
                 "Show frame times, sprites and draw calls, and sum up on exit");
}

/// Throws for a word that no option or command took, naming the nearest that exists.
void reject_leftovers(const CLI::App& program) {
    const CLI::App& command =
        program.get_subcommands().empty() ? program : *program.get_subcommands()[0];
    for (const std::string& word : program.remaining(true)) {
        if (word == "--") {
            continue; // It ends the options, and CLI11 2.1 lists it among these.
        }
        std::vector<std::string> known;
        for (const CLI::Option* option : command.get_options()) {
            if (word.starts_with('-') && option->nonpositional()) {
                known.push_back(option->get_name());
            }
        }
        for (const CLI::App* sub : command.get_subcommands({})) {
            if (sub->get_name() != probe_command) {
                known.push_back(sub->get_name());
            }
        }
        throw mistake("unexpected \"{}\" on the command line.{} `--help` lists what may stand "
                      "there.",
                      word, did_you_mean(word, known));
    }
}

void run_game(const PlayOptions& options, char** arguments) {
    os::catch_signals();
    const os::CrashStack crash_stack;
    const std::optional<os::Crash> crash = os::catch_crashes(arguments);
    if (crash && !crash->bequest) {
        throw Error(describe(*crash));
    }
    options.watch ? watch(options, crash) : play(options);
}

/// What the command line says. Each command reads its own part.
struct Arguments {
    PlayOptions play;
    std::string plugin;
    std::string kind;
    std::string folder;
    int time_limit = 10;
};

void add_commands(CLI::App& program, Arguments& into) {
    add_run(program, into.play);

    CLI::App& make = *program.add_subcommand("new", "Write a small project to start from");
    make.add_option("kind", into.kind, "game, c-game, window, input or renderer")->required();
    add_path(make, "folder", into.folder, "Where to write it")->required();

    CLI::App& pack =
        *program.add_subcommand("pack", "Write a folder that plays a game without Tenon");
    add_path(pack, "game", into.play.game, "Its folder or .toml file")->required();
    add_path(pack, "out", into.folder, "A new or empty folder, or an earlier pack")->required();

    CLI::App& check = *program.add_subcommand("check", "Test a plugin against the ABI's rules");
    check.add_option("plugin", into.plugin, "Its name or file, or a game's folder")->required();
    check.add_option("--time-limit", into.time_limit, "Seconds for each rule; 10 by default")
        ->check(CLI::Range(1, 3600));

    CLI::App& plugins =
        *program.add_subcommand("plugins", "List each plugin found, or why it does not load");
    add_path(plugins, "game", into.play.game, "Look in this game's folder too");

    program.add_subcommand(probe_command)->group("")->add_option("file", into.plugin);
}

ExitStatus run_command(int argc, char** argv) {
    CLI::App program("Tenon runs a game module on the backends that its tenon.toml names.",
                     "tenon");
    program.set_version_flag("--version", "tenon " TENON_VERSION);
    program.allow_extras()->require_subcommand(0, 1);
    program.option_defaults()->take_last();

    Arguments given;
    add_commands(program, given);
    try {
        program.parse(argc, argv);
    } catch (const CLI::RequiredError& error) {
        throw mistake("{}.\n\n{}", error.what(), program.help());
    } catch (const CLI::ParseError& error) {
        return program.exit(error) == 0 ? succeeded : mistaken;
    }
    reject_leftovers(program);

    if (program.got_subcommand("run")) {
        run_game(given.play, argv);
    } else if (program.got_subcommand("new")) {
        write_project(given.kind, given.folder);
    } else if (program.got_subcommand("pack")) {
        const Plan plan(given.play);
        build_game(plan.engine.config);
        pack_game(plan, given.folder);
    } else if (program.got_subcommand("check")) {
        const std::chrono::seconds limit(given.time_limit);
        return check_plugin(given.plugin, limit) ? succeeded : failed;
    } else if (program.got_subcommand("plugins")) {
        list_plugins(given.play.game);
    } else if (program.got_subcommand(probe_command)) {
        probe(given.plugin);
    } else {
        throw mistake("{}", program.help());
    }
    return succeeded;
}

} // namespace
} // namespace tenon::host

int main(int argc, char** argv) {
    using namespace tenon::host;
    try {
        tenon::os::use_utf8_locale();
        return run_command(argc, argv);
    } catch (const tenon::Error& error) {
        log(TENON_LOG_ERROR, error.what());
        return error.code() == TENON_BAD_SETTING ? mistaken : failed;
    } catch (const std::exception& error) {
        log(TENON_LOG_ERROR, error.what());
        return failed;
    }
}
