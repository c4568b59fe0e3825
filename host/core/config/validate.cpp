#include "core/config/validate.hpp"

#include "core/names.hpp"
#include "core/plugins/services.hpp"

#include <algorithm>

namespace tenon::host {
namespace {

bool is_host_setting(std::string_view path) {
    return path == "game.settings" ||
           std::ranges::count(host_settings(), path, &tenon_setting::key) != 0;
}

/// The configured plugins of a kind, then the others, so that a file stays valid when it switches.
std::vector<std::filesystem::path> plugins_of(const std::string& kind, const Config& config,
                                              const Catalog& catalog) {
    std::vector<Choice> choices;
    if (const auto chosen = config.backends.find(kind); chosen != config.backends.end()) {
        choices = chosen->second;
    }
    for (const std::string& name : catalog.names_of(kind)) {
        choices.push_back({name, ""});
    }
    std::vector<std::filesystem::path> files;
    for (const Choice& choice : choices) {
        if (const auto file = catalog.find_backend(kind, choice.name)) {
            files.push_back(*file);
        }
    }
    if (const auto file = catalog.find(kind)) {
        files.push_back(*file);
    }
    return files;
}

[[noreturn]] void reject(const Setting& setting, std::vector<std::string> known) {
    known.insert(known.end(), {"game.settings", "backends.window", "backends.renderer",
                               "backends.input", "actions." + setting.key});
    for (const tenon_setting& declared : host_settings()) {
        known.emplace_back(declared.key);
    }
    // A right key in the wrong section is nearer than any spelling.
    const std::string ending = "." + lower(setting.key);
    std::vector<std::string> misplaced;
    std::ranges::copy_if(known, std::back_inserter(misplaced), [&](const std::string& path) {
        return path.ends_with(ending) && !path.starts_with("actions.");
    });
    throw mistake("{}: unknown setting \"{}\".{}", setting.origin, setting.path,
                  did_you_mean(setting.path, misplaced.empty() ? known : misplaced));
}

/// Returns the plugin that declares it.
std::filesystem::path validate_key(const std::string& section, const Setting& setting,
                                   const Config& config, const Catalog& catalog) {
    std::vector<std::string> known;
    const std::string kind = plugins_of(section, config, catalog).empty() ? "canvas" : section;
    for (const std::filesystem::path& file : plugins_of(kind, config, catalog)) {
        std::optional<Library> library;
        try {
            library.emplace(file);
        } catch (const Error& error) {
            warn("{}", error.what());
            continue;
        }
        for (const tenon_setting& declared : library->settings()) {
            if (setting.path == known.emplace_back(path_of(declared, kind))) {
                std::ignore = setting.checked(declared);
                return file;
            }
        }
    }
    reject(setting, known);
}

void validate_backend(const std::string& kind, const std::vector<Choice>& choices,
                      const Catalog& catalog) {
    if (std::ranges::any_of(
            choices, [&](auto& c) { return catalog.find_backend(kind, c.name).has_value(); })) {
        return;
    }
    if (catalog.names_of(kind).empty()) {
        std::vector<std::string> kinds = catalog.kinds();
        throw mistake("{}: unknown kind of backend \"{}\": there is no {}_{}.so.{}\n{}",
                      choices[0].origin, kind, kind, choices[0].name, did_you_mean(kind, kinds),
                      catalog.describe(kinds));
    }
    throw catalog.missing_backend(kind, choices[0]);
}

} // namespace

std::set<std::filesystem::path> validate(const Config& config, const Catalog& catalog) {
    std::set<std::filesystem::path> declarers;
    for (const Setting& section : config.settings.children) {
        if (section.key == "backends" || section.key == "actions") {
            continue;
        }
        if (!section.is<Setting::Table>()) {
            reject(section, {});
        }
        for (const Setting& setting : section.children) {
            if (!is_host_setting(setting.path)) {
                declarers.insert(validate_key(section.key, setting, config, catalog));
            }
        }
    }
    if (const Setting* free_form = config.settings.find("game.settings")) {
        std::ignore = free_form->members();
    }
    if (config.module.name.empty()) {
        throw mistake("{}: game.module is not set. Name the game's library:\n"
                      "  [game]\n  module = \"NAME\"",
                      config.settings.origin);
    }
    for (const auto& [kind, choices] : config.backends) {
        // A service that is only a default need not exist until a game asks for it.
        if (kind != "input" &&
            (runs_on_main_thread(kind) || choices[0].origin != config.settings.origin)) {
            validate_backend(kind, choices, catalog);
        }
    }
    return declarers;
}

} // namespace tenon::host
