// The licences that must go with a pack.

#include "commands/installation.hpp"
#include "commands/pack/parts.hpp"
#include "core/report.hpp"
#include "core/whole_file.hpp"

namespace tenon::host::pack {
namespace {

constexpr const char* preface =
#include "notices.txt.inc"
    ;

void add_common_licences(Contents& notices, const fs::path& folder) {
    std::string all;
    for (const auto& [place, source] : notices) {
        all += contents_of(std::get<fs::path>(source));
    }
    std::error_code absent;
    for (const fs::path& licence : fs::directory_iterator(os::common_licences, absent)) {
        if (all.find(licence.native()) != std::string::npos) {
            notices[folder / licence.filename()] = licence;
        }
    }
}

} // namespace

Contents gather_notices(const os::LibraryFiles& libraries) {
    const fs::path folder = "licences";
    Contents notices;
    for (const fs::path& own : fs::directory_iterator(installed_folder("licences"))) {
        notices[folder / own.filename()] = own;
    }

    std::vector<fs::path> files;
    for (const auto& [name, file] : libraries) {
        files.push_back(file);
    }
    const std::map<fs::path, os::Package> packages = os::packages_of(files);
    std::string index = preface;
    std::vector<std::string> unknown;
    for (const auto& [name, file] : libraries) {
        const auto found = packages.find(file);
        if (found == packages.end() || !fs::exists(found->second.licence)) {
            unknown.push_back(name);
            continue;
        }
        const os::Package& package = found->second;
        notices[folder / (package.name + ".txt")] = package.licence;
        index += fmt::format("{:<27} {:<27} {}\n", name, package.name + ".txt", package.source);
    }
    if (!unknown.empty()) {
        warn("no Debian package has the licence of {}. If one must go with it, add that to "
             "pack.files.",
             fmt::join(unknown, ", "));
    }
    add_common_licences(notices, folder / "common");
    notices[folder / "README.txt"] = index;
    return notices;
}

} // namespace tenon::host::pack
