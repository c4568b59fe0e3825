// Finding plugin files by name.
#pragma once

#include "core/config/config.hpp"

#include <tenon/error.hpp>

namespace tenon::host {

/// Whether a plugin is named by its path from the game's folder, and so is not looked for.
inline bool is_path(std::string_view name) {
    return name.find('/') != std::string_view::npos;
}

class Catalog {
public:
    /// Looks in the game's folder, its build/, TENON_PLUGIN_PATH, then the program's lib/tenon.
    explicit Catalog(const std::filesystem::path& game_folder);

    /// Every library in those folders, in that order.
    [[nodiscard]] std::vector<std::filesystem::path> files() const;

    /// NAME.so in any letter case, or a path from the game's folder.
    [[nodiscard]] std::optional<std::filesystem::path> find(const std::string& name) const;

    /// KIND_NAME.so, or a path.
    [[nodiscard]] std::optional<std::filesystem::path> find_backend(const std::string& kind,
                                                                    const std::string& name) const;

    /// Throws if it is missing.
    [[nodiscard]] std::filesystem::path find_module(const Choice& module) const;

    /// Of the libraries with this among their bytes, such as an interface's id. None is loaded.
    [[nodiscard]] std::vector<std::string> names_that_contain(std::string_view text) const;

    [[nodiscard]] std::vector<std::string> kinds() const;
    [[nodiscard]] std::vector<std::string> names_of(const std::string& kind) const;

    [[nodiscard]] Error missing_backend(const std::string& kind, const Choice& choice) const;

    /// The closing lines of an error: what was found, and where the catalog looked.
    [[nodiscard]] std::string describe(const std::vector<std::string>& found) const;

private:
    std::filesystem::path game_folder_;
    std::vector<std::filesystem::path> folders_;
};

} // namespace tenon::host
