// The steps of `tenon pack`. Nothing is written until all the contents are known.
#pragma once

#include "core/plugins/catalog.hpp"
#include "os/packages.hpp"

#include <algorithm>
#include <set>

namespace tenon::host::pack {

namespace fs = std::filesystem;

/// The files of a pack, by their places in it: each a file to copy, or a text to write.
using Contents = std::map<fs::path, std::variant<fs::path, std::string>>;

/// Whether `file` is `folder` or lies beneath it, going by their names alone.
inline bool is_within(const fs::path& file, const fs::path& folder) {
    return std::ranges::mismatch(folder, file).in1 == folder.end();
}

/// Where `path` leads, whether or not anything is there yet.
inline fs::path real_place(const fs::path& path) {
    return (fs::weakly_canonical(fs::absolute(path)) / "").parent_path();
}

/// The strings of a setting that is one, or a list. None if it is not set.
inline std::vector<const Setting*> listed(const Config& config, std::string_view key) {
    const Setting* setting = config.settings.find(key);
    return setting != nullptr ? setting->items() : std::vector<const Setting*>();
}

struct Plugins {
    std::set<fs::path> files;
    std::set<fs::path> named_by_path; ///< Of those. They keep their place beside the game.
};

/// The game's module, and every plugin that it can come to load.
Plugins choose_plugins(const Config& config, const Catalog& catalog);

/// The file or folder that a path in a game's files means. Throws for one that could not move with
/// the game.
fs::path movable_path(const fs::path& folder, const Choice& path);

struct GameFiles {
    std::set<fs::path> files;
    std::set<fs::path> whole_folders; ///< Of which every file is among those. Links are resolved.
};

/// The assets, and all else that the configuration names but for plugins.
GameFiles find_game_files(const Config& config);

/// What `binaries` link, at any depth, but for what must be the player's own.
os::LibraryFiles choose_libraries(const std::set<fs::path>& binaries);

/// The licences of Tenon, of what is compiled into it, and of `libraries`.
Contents gather_notices(const os::LibraryFiles& libraries);

/// Fills a folder that is new or empty, or replaces an earlier pack's files in it. If it throws,
/// the folder is as it was.
void write_folder(const Contents& contents, const fs::path& out);

} // namespace tenon::host::pack
