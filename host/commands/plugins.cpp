#include "commands/plugins.hpp"

#include "core/plugins/catalog.hpp"
#include "core/plugins/library.hpp"
#include "core/report.hpp"

namespace tenon::host {
namespace {

void print_interface(const tenon_interface& offered) {
    std::vector<std::string> present;
    std::vector<std::string> absent;
    for (const Capability& capability : capabilities_of(offered)) {
        (capability.present ? present : absent).push_back(capability.name);
    }
    fmt::print("  {}", offered.id);
    if (!present.empty()) {
        fmt::print("  has: {}", fmt::join(present, ", "));
    }
    if (!absent.empty()) {
        fmt::print("  lacks: {}", fmt::join(absent, ", "));
    }
    fmt::print("\n");
}

void print_plugin(const Library& library) {
    fmt::print("{} {}  {}\n", library.name(), library.plugin().version, library.file().string());
    for (const tenon_interface& offered : library.interfaces()) {
        print_interface(offered);
    }
    for (const tenon_setting& setting : library.settings()) {
        fmt::print("  setting {} = {}\n", path_of(setting, library.kind()), setting.fallback);
    }
}

} // namespace

void list_plugins(const std::filesystem::path& folder) {
    if (!std::filesystem::is_directory(folder)) {
        throw mistake("{} is not a folder. Name a game's, or none.", folder.string());
    }
    const Catalog catalog(folder);
    const std::vector<std::filesystem::path> files = catalog.files();
    if (files.empty()) {
        throw failure("there are no plugins. Build them, or set TENON_PLUGIN_PATH.\n{}",
                      catalog.describe({}));
    }
    for (const std::filesystem::path& file : files) {
        try {
            print_plugin(Library(file));
        } catch (const Error& error) {
            fmt::print("{}  {}\n", file.stem().string(), error.what());
        }
        if (const auto first = catalog.find(file.stem().string()); first && first != file) {
            fmt::print("  hidden by {}\n", first->string());
        }
    }
}

} // namespace tenon::host
