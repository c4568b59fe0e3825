#include "core/play.hpp"

#include "core/config/toml.hpp"
#include "core/config/validate.hpp"
#include "core/loop/loop.hpp"
#include "core/report.hpp"

#include <random>

namespace tenon::host {
namespace {

namespace fs = std::filesystem;

/// Refuses two options that name one file, since one would destroy the other's content.
void reject_shared_files(const PlayOptions& options, const fs::path& config_file) {
    const std::vector<std::pair<const char*, std::string>> files{
        {"the game's configuration", config_file.string()},
        {"--replay", options.replay},
        {"--record", options.record},
        {"--trace", options.trace},
        {"--screenshot", options.screenshot},
    };
    std::map<fs::path, const char*> users;
    for (const auto& [option, name] : files) {
        std::error_code unknown;
        const fs::path file = fs::weakly_canonical(fs::absolute(name, unknown), unknown);
        if (name.empty() || unknown || fs::is_character_file(file, unknown)) {
            continue;
        }
        if (const auto [user, is_first] = users.emplace(file, option); !is_first) {
            throw mistake("{} and {} are both {}. Give each a file of its own.", user->second,
                          option, name);
        }
    }
}

Config read_config(const fs::path& file, const PlayOptions& options, const Replay* replay) {
    Setting settings = read_toml(file);
    for (const Override& given : options.overrides) {
        assign(settings, given.assignment, given.origin);
    }
    const fs::path folder = fs::absolute(file).parent_path();
    Config config(settings, folder);
    if (replay == nullptr) {
        return config;
    }
    std::ignore = Actions(config);
    try {
        replay->header().impose_on(settings);
        config = Config(settings, folder);
        std::ignore = Actions(config);
    } catch (const Error& error) {
        throw Error(error.what()); // The mistake is the replay's, and not tenon.toml's.
    }
    return config;
}

uint64_t choose_seed(const PlayOptions& options, const Replay* replay) {
    if (replay == nullptr) {
        return options.seed ? *options.seed : std::random_device()();
    }
    const uint64_t seed = replay->header().seed.value_or(options.seed.value_or(0));
    if (options.seed && options.seed != seed) {
        warn("--seed is ignored: the replay has its own, {}", seed);
    }
    return seed;
}

} // namespace

void play(const PlayOptions& options) {
    // Everything that can be checked is, before a window opens.
    const fs::path file = find_config_file(options.game);
    reject_shared_files(options, file);
    const auto replay = options.replay.empty() ? nullptr : std::make_unique<Replay>(options.replay);
    Engine engine(read_config(file, options, replay.get()), choose_seed(options, replay.get()));
    validate(engine.config, engine.catalog);
    const Library game(engine.catalog.find_module(engine.config.module));
    std::ignore = game.get<tenon_game>();
    Journal journal(options.trace, options.record);
    std::optional<OutputFile> screenshot;
    if (!options.screenshot.empty()) {
        screenshot.emplace(options.screenshot);
    }

    Display display(engine, {.replaying = replay != nullptr, .unpaced = options.fast});
    if (screenshot && !display.can_capture()) {
        throw mistake("--screenshot needs a renderer that can capture, and this run has {}. Use "
                      "--set backends.renderer=gl.",
                      display.backends());
    }
    const Resized size = replay ? replay->header().size(engine.config) : display.size();
    Simulation simulation(engine, game, size, journal, replay.get());
    journal.start(format_header(engine.config, engine.seed, size));

    const uint64_t last_tick =
        std::min(options.ticks.value_or(UINT64_MAX), replay ? replay->length() : UINT64_MAX);
    Loop loop(engine, display, simulation, {.last_tick = last_tick, .fast = options.fast});
    loop.run();

    std::optional<Picture> picture;
    if (screenshot) {
        picture.emplace(simulation.size().pixel_width, simulation.size().pixel_height);
    }
    loop.show_last_frame(picture ? &*picture : nullptr);
    simulation.shut_down();
    journal.finish();
    if (screenshot && picture) {
        screenshot->write(encode_png(*picture));
        screenshot->flush();
    }
    if (options.stats) {
        inform("{} on {}, seed {}\n{}", game.name(), display.backends(), engine.seed,
               loop.stats().summary(simulation.ticks()));
    }
}

} // namespace tenon::host
