// Writing a pack, with no harm to whatever else is in its folder.

#include "commands/pack/parts.hpp"
#include "core/report.hpp"
#include "core/whole_file.hpp"

#include <fstream>

namespace tenon::host::pack {
namespace {

using Places = std::set<fs::path>;

/// Marks a pack, and lists its files, each ended by a zero.
constexpr const char* list_name = ".tenon-pack";
/// Holds the new files until all are whole. Inside the pack, it is on the same file system.
constexpr const char* staging_name = ".tenon-packing";

void write_list(const Places& places, const fs::path& out) {
    std::string list;
    for (const fs::path& place : places) {
        list += place.native() + '\0';
    }
    write_text(out / staging_name / list_name, list);
    fs::rename(out / staging_name / list_name, out / list_name);
}

struct Occupants {
    Places packed;
    Places foreign;
};

/// Throws for a folder that is neither empty nor a pack.
Occupants survey(const fs::path& out) {
    Occupants found;
    if (!fs::exists(fs::symlink_status(out))) {
        return found;
    }
    const auto is_staging = [](const fs::path& entry) { return entry.filename() == staging_name; };
    if (!fs::is_directory(out) || !(fs::exists(out / list_name) ||
                                    std::ranges::all_of(fs::directory_iterator(out), is_staging))) {
        throw failure("{} exists, and `tenon pack` did not make it. Name a new or empty folder.",
                      out.string());
    }
    Places listed;
    std::ifstream list(out / list_name);
    for (std::string place; std::getline(list, place, '\0');) {
        listed.insert(place);
    }
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(out)) {
        if (!fs::is_directory(entry.symlink_status())) {
            const fs::path place = entry.path().lexically_relative(out);
            (listed.contains(place) ? found.packed : found.foreign).insert(place);
        }
    }
    return found;
}

/// Throws if one of `files` is at the place of one of `others`, or of a folder above it.
void reject_clashes(const Places& files, const Places& others, const fs::path& out) {
    for (const fs::path& other : others) {
        for (fs::path place = other; !place.empty(); place = place.parent_path()) {
            if (files.contains(place)) {
                throw failure("{} is in the way, and `tenon pack` did not write it. Move it.",
                              (out / place).string());
            }
        }
    }
}

void stage(const Contents& contents, const fs::path& staging) {
    using fs::perms;
    fs::remove_all(staging);
    for (const auto& [place, source] : contents) {
        const fs::path file = staging / place;
        fs::create_directories(file.parent_path());
        if (const auto* original = std::get_if<fs::path>(&source)) {
            fs::copy_file(*original, file);
            continue;
        }
        const auto& text = std::get<std::string>(source);
        write_text(file, text);
        if (text.starts_with("#!")) {
            fs::permissions(file, perms::owner_exec | perms::group_exec | perms::others_exec,
                            fs::perm_options::add);
        }
    }
}

void replace_files(const Places& old, const Places& fresh, const fs::path& out) {
    // If this is cut short, the next pack must know both sets for its own.
    Places both = old;
    both.insert(fresh.begin(), fresh.end());
    write_list(both, out);
    for (fs::path place : old) {
        fs::remove(out / place);
        for (std::error_code in_use; !in_use && place.has_parent_path();) {
            place = place.parent_path();
            fs::remove(out / place, in_use);
        }
    }
    for (const fs::path& place : fresh) {
        fs::create_directories((out / place).parent_path());
        fs::remove_all(out / place); // At most, empty folders.
        fs::rename(out / staging_name / place, out / place);
    }
    write_list(fresh, out);
    fs::remove_all(out / staging_name);
}

} // namespace

void write_folder(const Contents& contents, const fs::path& out) {
    const Occupants occupants = survey(out);
    const fs::path real_out = real_place(out);
    Places places;
    for (const auto& [place, source] : contents) {
        const auto* original = std::get_if<fs::path>(&source);
        if (original != nullptr && is_within(fs::canonical(*original), real_out)) {
            throw failure("{} is to be packed, and is itself in {}. Pack into another folder.",
                          original->string(), out.string());
        }
        places.insert(place);
    }
    reject_clashes(occupants.foreign, places, out);
    reject_clashes(places, occupants.foreign, out);

    const bool is_new = !fs::exists(out);
    fs::create_directories(out);
    try {
        stage(contents, out / staging_name);
    } catch (...) {
        std::error_code ignored;
        fs::remove_all(is_new ? out : out / staging_name, ignored);
        throw;
    }
    replace_files(occupants.packed, places, out);
}

} // namespace tenon::host::pack
