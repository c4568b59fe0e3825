#include "commands/new.hpp"

#include "commands/installation.hpp"
#include "commands/shell.hpp"
#include "core/names.hpp"
#include "core/whole_file.hpp"
#include "os/environment.hpp"

#include <boost/algorithm/string/replace.hpp>
#include <boost/algorithm/string/trim.hpp>
#include <boost/crc.hpp>

namespace tenon::host {
namespace {

namespace fs = std::filesystem;

std::string choose_kind(const std::string& kind) {
    const std::vector<std::string> kinds{"game", "c-game", "window", "input", "renderer"};
    if (std::ranges::count(kinds, lower(kind)) == 0) {
        throw mistake("unknown kind of project \"{}\".{}\n  kinds: {}", kind,
                      did_you_mean(kind, kinds), fmt::join(kinds, ", "));
    }
    return lower(kind);
}

/// Safe as a file's name, a CMake target and a TOML string, and unlike any bundled library's.
std::string name_after(const fs::path& folder, const std::string& prefix) {
    std::string name = lower(folder.filename().string());
    std::ranges::replace_if(
        name, [](char c) { return (c < 'a' || c > 'z') && (c < '0' || c > '9'); }, '_');
    boost::trim_if(name, [](char c) { return c == '_'; });
    // Saves are kept by this name, so folders named in other scripts must not all share one.
    if (std::ranges::none_of(name, [](char c) { return c >= 'a'; }) && name != folder.filename()) {
        const std::string whole = folder.filename();
        boost::crc_32_type sum;
        sum.process_bytes(whole.data(), whole.size());
        name = fmt::format("my_{:08x}", sum.checksum());
    }
    name.erase(0, name.starts_with(prefix) ? prefix.size() : 0);

    // CMake has a meaning for each: a target, a word of target_link_libraries, or libm.
    constexpr std::array reserved{"",        "all",     "clean",    "edit_cache", "help",
                                  "install", "m",       "package",  "preinstall", "rebuild_cache",
                                  "debug",   "general", "optimized"};
    const bool taken = std::ranges::count(reserved, name) != 0 ||
                       fs::exists(os::prefix() / "lib/tenon" / (prefix + name + ".so"));
    return taken ? boost::trim_right_copy_if("my_" + name, [](char c) { return c == '_'; }) : name;
}

std::string escaped(std::string text, std::string_view specials) {
    for (const char special : specials) {
        boost::replace_all(text, std::string(1, special), std::string{'\\', special});
    }
    return text;
}

/// File by file, as a plain copy of a read-only installation would be read-only too.
void copy_template(const fs::path& from, const fs::path& to, const std::string& name) {
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(from)) {
        const fs::path copy = to / entry.path().lexically_relative(from);
        if (entry.is_directory()) {
            fs::create_directory(copy);
            continue;
        }
        std::string text = boost::replace_all_copy(contents_of(entry), "@NAME@", name);
        boost::replace_all(text, "@PREFIX@", escaped(os::prefix(), "\\\"$;"));
        write_text(copy, text);
    }
}

std::string how_to_call_tenon() {
    std::error_code absent;
    const std::vector<fs::path> folders = os::path_list("PATH");
    const auto first = std::ranges::find_if(
        folders, [&](const fs::path& folder) { return fs::exists(folder / "tenon", absent); });
    const bool is_this =
        first != folders.end() && fs::equivalent(*first / "tenon", os::program_path(), absent);
    return is_this ? "tenon" : for_the_shell(os::program_path());
}

} // namespace

void write_project(const std::string& kind, const fs::path& folder) {
    const std::string chosen = choose_kind(kind);
    const fs::path templates = installed_folder("templates");
    if (fs::exists(folder) && !(fs::is_directory(folder) && fs::is_empty(folder))) {
        throw failure("{} exists, and is not an empty folder. Name a new one.", folder.string());
    }
    if (std::error_code error; fs::create_directories(folder, error), error) {
        throw failure("cannot make {}: {}. Name a place that you may write in.", folder.string(),
                      error.message());
    }
    const bool is_game = chosen.ends_with("game");
    const std::string name = name_after(fs::canonical(folder), is_game ? "" : chosen + "_");

    copy_template(templates / chosen, folder, name);
    write_text(folder / ".gitignore", "/build/\n");

    const std::string tenon = how_to_call_tenon();
    fmt::print("Wrote {}. Next:\n  cd {}\n", folder.string(), for_the_shell(folder));
    if (is_game) {
        fmt::print("  {} run --watch\n", tenon);
    } else {
        fmt::print("  cmake -B build && cmake --build build\n  {} check {}_{}\n", tenon, chosen,
                   name);
    }
}

} // namespace tenon::host
