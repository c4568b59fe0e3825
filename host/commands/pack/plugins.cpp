// Which plugins a game uses.

#include "commands/pack/parts.hpp"
#include "core/config/validate.hpp"
#include "core/names.hpp"
#include "core/plugins/library.hpp"
#include "core/plugins/services.hpp"
#include "core/whole_file.hpp"

namespace tenon::host::pack {
namespace {

/// A game's folders may hold a stale build of something else.
std::optional<Library> try_to_load(const fs::path& file) {
    try {
        return Library(file);
    } catch (const Error& error) {
        warn("{}\n  It is left out.", error.what());
        return std::nullopt;
    }
}

class Chooser {
public:
    Chooser(const Config& config, const Catalog& catalog) : config_(&config), catalog_(&catalog) {}

    /// Throws if it does not load.
    void add(const fs::path& file, const Choice& named_as = {}) {
        if (is_path(named_as.name)) {
            std::ignore = movable_path(config_->folder, named_as);
            chosen_.named_by_path.insert(file);
        }
        if (chosen_.files.insert(file).second) {
            std::ignore = Library(file);
            unread_.push_back(file);
        }
    }

    void add_named(const Choice& plugin) {
        const std::optional<fs::path> file = catalog_->find(plugin.name);
        if (!file) {
            throw mistake("{}: unknown plugin \"{}\".{}\n{}", plugin.origin, plugin.name,
                          did_you_mean(plugin.name, names_), catalog_->describe(names_));
        }
        add(*file, plugin);
    }

    /// All of a list, since which of them starts depends on the player's machine.
    void add_backends(const std::string& kind) {
        for (const Choice& choice : config_->backends.at(kind)) {
            if (const auto file = catalog_->find_backend(kind, choice.name)) {
                add(*file, choice);
            } else if (kind == "input" && !same_name(choice.name, "window")) {
                throw catalog_->missing_backend(kind, choice);
            } else if (kind != "input" && !is_default(choice)) {
                warn("{}", catalog_->missing_backend(kind, choice).what());
            }
        }
    }

    /// A game may ask for a service at any moment, so no trial run could tell. But `require` takes
    /// the service's kind and an interface's id, and so both are among the asker's bytes.
    void add_services() {
        while (!unread_.empty()) {
            const std::string asker = lower(contents_of(unread_.back()));
            unread_.pop_back();
            for (const auto& [kind, choices] : config_->backends) {
                for (const Choice& choice : choices) {
                    const auto file = catalog_->find_backend(kind, choice.name);
                    if (file && is_asked_for(kind, *file, asker)) {
                        add_backends(kind);
                    }
                }
            }
            for (const std::string& kind : names_) {
                const fs::path file = catalog_->find(kind).value();
                if (!config_->backends.contains(kind) && is_asked_for(kind, file, asker)) {
                    add(file);
                }
            }
        }
    }

    [[nodiscard]] bool is_default(const Choice& choice) const {
        return choice.origin == config_->settings.origin;
    }

    [[nodiscard]] const Plugins& chosen() const { return chosen_; }

private:
    [[nodiscard]] bool is_asked_for(const std::string& kind, const fs::path& file,
                                    std::string_view asker) const {
        const auto mentions = [&](const char* text) {
            return asker.find(lower(text)) != std::string_view::npos;
        };
        if (chosen_.files.contains(file) || !mentions(kind.c_str())) {
            return false;
        }
        const std::optional<Library> service = try_to_load(file);
        if (!service || is_a_game_or_backend(*service)) {
            return false;
        }
        // Every service has hooks, so their id says nothing unless there is no other to ask by.
        const bool only_hooks = service->interfaces().size() == 1;
        return std::ranges::any_of(service->interfaces(), [&](const tenon_interface& offered) {
            return (only_hooks || std::string_view(offered.id) != TENON_SERVICE_ID) &&
                   mentions(offered.id);
        });
    }

    static bool is_a_game_or_backend(const Library& library) {
        return library.find<tenon_game>() != nullptr || library.find<tenon_window>() != nullptr ||
               library.find<tenon_input>() != nullptr || library.find<tenon_renderer>() != nullptr;
    }

    const Config* config_;
    const Catalog* catalog_;
    std::vector<std::string> names_ = catalog_->names_that_contain(TENON_PLUGIN_SYMBOL);
    Plugins chosen_;
    std::vector<fs::path> unread_;
};

} // namespace

Plugins choose_plugins(const Config& config, const Catalog& catalog) {
    Chooser chooser(config, catalog);
    const fs::path module = catalog.find_module(config.module);
    std::ignore = Library(module).get<tenon_game>();
    chooser.add(module, config.module);
    chooser.add_named({"canvas", config.settings.origin});
    chooser.add_named({"window_headless", config.settings.origin});

    // A run insists on a backend that the file names, and on the owner of each of its settings.
    for (const auto& [kind, choices] : config.backends) {
        if (runs_on_main_thread(kind) || !chooser.is_default(choices[0])) {
            chooser.add_backends(kind);
        }
    }
    for (const fs::path& declarer : validate(config, catalog)) {
        chooser.add(declarer);
    }
    for (const Setting* further : listed(config, "pack.plugins")) {
        chooser.add_named({further->text(), further->origin});
    }
    chooser.add_services();
    return chooser.chosen();
}

} // namespace tenon::host::pack
