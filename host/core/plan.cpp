#include "core/plan.hpp"

#include "core/config/toml.hpp"
#include "core/config/validate.hpp"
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
        {"--profile", options.profile},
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

std::unique_ptr<Replay> read_replay(const PlayOptions& options, const fs::path& config_file) {
    reject_shared_files(options, config_file);
    return options.replay.empty() ? nullptr : std::make_unique<Replay>(options.replay);
}

} // namespace

Plan::Plan(PlayOptions given)
    : options(std::move(given)), file(find_config_file(options.game)),
      replay(read_replay(options, file)),
      profile(options.profile.empty() ? nullptr : std::make_unique<Profile>(options.profile)),
      engine(read_config(), choose_seed(options, replay.get())) {
    engine.sealed = replay != nullptr;
    engine.profiler = profile ? profile->profiler() : nullptr;
}

Config Plan::read_config() const {
    Setting settings = read_toml(file);
    for (const Override& given : options.overrides) {
        assign(settings, given.assignment, given.origin);
    }
    const fs::path folder = fs::absolute(file).parent_path();
    Config config(settings, folder);
    std::ignore = Actions(config);
    validate(config, Catalog(config.folder));
    try {
        if (replay) {
            replay->header().impose_on(settings);
            config = Config(settings, folder);
            std::ignore = Actions(config);
        }
    } catch (const Error& error) {
        throw Error(error.what()); // The mistake is the replay's, and not tenon.toml's.
    }
    return config;
}

} // namespace tenon::host
