#include "commands/pack/pack.hpp"

#include "commands/pack/parts.hpp"
#include "commands/shell.hpp"
#include "core/report.hpp"
#include "os/environment.hpp"

#include <boost/algorithm/string/replace.hpp>

namespace tenon::host {
namespace pack {
namespace {

constexpr const char* launcher =
#include "play.sh.inc"
    ;

/// Keeps the files' places relative to each other, even of those above the game's folder, so that
/// the paths in them hold.
void place_game(const fs::path& configuration, std::set<fs::path> files, Contents& contents) {
    files.insert(configuration);
    fs::path top = configuration.parent_path();
    for (const fs::path& file : files) {
        while (!is_within(file, top)) {
            top = top.parent_path();
        }
    }
    const auto place_of = [&](const fs::path& file) {
        return "game" / file.lexically_relative(top);
    };
    for (const fs::path& file : files) {
        contents[place_of(file)] = file;
    }
    contents["play"] = boost::replace_first_copy(std::string(launcher), "{configuration}",
                                                 for_the_shell(place_of(configuration)));
}

/// The game's own libraries are always used. The others are spares, which `play` chooses among.
void place_libraries(const os::LibraryFiles& libraries, const std::vector<fs::path>& own_folders,
                     Contents& contents) {
    std::string versions;
    for (const auto& library : libraries) {
        const auto& [name, file] = library;
        if (std::ranges::any_of(own_folders, [&](const fs::path& folder) {
                return is_within(library.second, folder);
            })) {
            contents[fs::path("lib") / name] = file;
        } else {
            contents[fs::path("lib/spare") / name / name] = file;
            versions += fmt::format("{} {}\n", name, file.filename().string());
        }
    }
    contents["lib/spare/versions"] = versions;
}

/// Every later pack would contain this one.
void reject_packing_into(const std::set<fs::path>& whole_folders, const fs::path& out) {
    const fs::path real_out = real_place(out);
    for (const fs::path& folder : whole_folders) {
        if (is_within(real_out, folder)) {
            throw failure("all of {} is to be packed, and {} is in it. Pack into another folder.",
                          folder.string(), out.string());
        }
    }
}

void print_summary(const Contents& contents, const Plugins& plugins, size_t libraries,
                   const fs::path& out) {
    std::set<std::string> names;
    for (const fs::path& file : plugins.files) {
        names.insert(file.stem());
    }
    uintmax_t bytes = 0;
    std::set<std::string> tops;
    for (const auto& [place, source] : contents) {
        bytes += fs::file_size(out / place);
        if (is_within(place, "game")) {
            tops.insert(*std::next(place.begin()));
        }
    }
    fmt::print("Packed {:.1f} MB. Start it with {}\n  game: {}\n  plugins: {}\n  libraries: {}\n",
               static_cast<double>(bytes) / 1e6, for_the_shell(out / "play"), fmt::join(tops, ", "),
               fmt::join(names, ", "), libraries);
}

void pack(const Plan& plan, const fs::path& out) {
    const Config& config = plan.engine.config;
    const Catalog& catalog = plan.engine.catalog;
    Contents contents{{"bin/tenon", os::program_path()}};

    const Plugins plugins = choose_plugins(config, catalog);
    auto [game_files, whole_folders] = find_game_files(config);
    reject_packing_into(whole_folders, out);
    std::set<fs::path> binaries{os::program_path()};
    for (const fs::path& file : plugins.files) {
        binaries.insert(file);
        if (plugins.named_by_path.contains(file)) {
            game_files.insert(file);
        } else {
            contents["lib/tenon" / file.filename()] = file;
        }
    }
    place_game(config.folder / plan.file.filename(), game_files, contents);

    const os::LibraryFiles libraries = choose_libraries(binaries);
    const fs::path module = fs::canonical(catalog.find_module(config.module));
    place_libraries(libraries, {config.folder, module.parent_path()}, contents);
    contents.merge(gather_notices(libraries));

    write_folder(contents, out);
    print_summary(contents, plugins, libraries.size(), out);
}

} // namespace
} // namespace pack

void pack_game(const Plan& plan, const std::filesystem::path& out) {
    try {
        pack::pack(plan, out);
    } catch (const std::filesystem::filesystem_error& error) {
        throw failure("cannot pack {}{}: {}. Check its permissions, and the disk's free space.",
                      error.path1().string(),
                      error.path2().empty() ? "" : " to " + error.path2().string(),
                      error.code().message());
    }
}

} // namespace tenon::host
