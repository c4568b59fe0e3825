#include "core/plugins/catalog.hpp"

#include "core/names.hpp"
#include "core/whole_file.hpp"
#include "os/environment.hpp"

#include <tenon/game.h>

#include <algorithm>
#include <set>

namespace tenon::host {

namespace fs = std::filesystem;

Catalog::Catalog(const fs::path& game_folder) : game_folder_(game_folder) {
    std::vector<fs::path> folders{game_folder, game_folder / "build"};
    std::ranges::copy(os::path_list("TENON_PLUGIN_PATH"), std::back_inserter(folders));
    folders.push_back(os::prefix() / "lib" / "tenon");
    for (const fs::path& folder : folders) {
        std::error_code unreadable;
        const fs::path absolute = fs::weakly_canonical(fs::absolute(folder), unreadable);
        if (!unreadable && std::ranges::count(folders_, absolute) == 0) {
            folders_.push_back(absolute);
        }
    }
}

std::vector<fs::path> Catalog::files() const {
    std::vector<fs::path> all;
    for (const fs::path& folder : folders_) {
        std::set<fs::path> sorted;
        std::error_code absent;
        for (const fs::directory_entry& entry : fs::directory_iterator(folder, absent)) {
            if (entry.path().extension() == ".so") {
                sorted.insert(entry.path());
            }
        }
        all.insert(all.end(), sorted.begin(), sorted.end());
    }
    return all;
}

std::optional<fs::path> Catalog::find(const std::string& name) const {
    const std::string file_name = name.ends_with(".so") ? name : name + ".so";
    if (is_path(name)) {
        const fs::path file = (game_folder_ / file_name).lexically_normal();
        std::error_code unreadable;
        return fs::exists(file, unreadable) ? std::optional(file) : std::nullopt;
    }
    for (const fs::path& file : files()) {
        if (same_name(file.filename().string(), file_name)) {
            return file;
        }
    }
    return std::nullopt;
}

std::optional<fs::path> Catalog::find_backend(const std::string& kind,
                                              const std::string& name) const {
    return find(is_path(name) ? name : kind + "_" + name);
}

fs::path Catalog::find_module(const Choice& module) const {
    if (const auto file = find(module.name)) {
        return *file;
    }
    if (is_path(module.name)) {
        throw mistake("{}: the game module {} does not exist. Build it, or mend the path.",
                      module.origin, (game_folder_ / module.name).lexically_normal().string());
    }
    const std::vector<std::string> found = names_that_contain(TENON_GAME_ID);
    throw mistake("{}: unknown game module \"{}\".{} If the name is right, build it first: "
                  "`tenon run --watch` does, if game.build is set.\n{}",
                  module.origin, module.name, did_you_mean(module.name, found), describe(found));
}

std::vector<std::string> Catalog::names_that_contain(std::string_view text) const {
    std::set<std::string> names;
    for (const fs::path& file : files()) {
        try {
            if (fs::is_regular_file(file) && contents_of(file).find(text) != std::string::npos) {
                names.insert(file.stem());
            }
        } catch (const std::runtime_error&) {
            // Nor could it be loaded.
        }
    }
    return {names.begin(), names.end()};
}

std::vector<std::string> Catalog::kinds() const {
    std::set<std::string> kinds;
    for (const fs::path& file : files()) {
        const std::string name = lower(file.stem().string());
        if (const size_t bar = name.find('_'); bar != std::string::npos) {
            kinds.insert(name.substr(0, bar));
        }
    }
    return {kinds.begin(), kinds.end()};
}

std::vector<std::string> Catalog::names_of(const std::string& kind) const {
    std::set<std::string> names;
    for (const fs::path& file : files()) {
        if (const std::string name = lower(file.stem().string()); name.starts_with(kind + "_")) {
            names.insert(name.substr(kind.size() + 1));
        }
    }
    return {names.begin(), names.end()};
}

Error Catalog::missing_backend(const std::string& kind, const Choice& choice) const {
    std::vector<std::string> found = names_of(kind);
    if (kind == "input") {
        found.emplace_back("window");
    }
    return mistake("{}: unknown {} backend \"{}\".{}\n{}", choice.origin, kind, choice.name,
                   did_you_mean(choice.name, found), describe(found));
}

std::string Catalog::describe(const std::vector<std::string>& found) const {
    const std::vector<std::string> folders(folders_.begin(), folders_.end());
    return fmt::format("  found: {}\n  looked in: {}",
                       found.empty() ? "none" : fmt::to_string(fmt::join(found, ", ")),
                       fmt::join(folders, ", "));
}

} // namespace tenon::host
