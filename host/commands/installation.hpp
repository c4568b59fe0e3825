// What is installed with the program for its commands, and left out of a pack.
#pragma once

#include "core/report.hpp"
#include "os/environment.hpp"

namespace tenon::host {

/// A folder in share/tenon. Throws if it is not there.
inline std::filesystem::path installed_folder(const std::filesystem::path& name) {
    std::filesystem::path folder = os::prefix() / "share/tenon" / name;
    if (!std::filesystem::is_directory(folder)) {
        throw failure("there is no {}. Use an installed `tenon`: the one in a pack only plays.",
                      folder.string());
    }
    return folder;
}

} // namespace tenon::host
