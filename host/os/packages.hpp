// What the system knows of its shared libraries.
#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <vector>

namespace tenon::os {

/// Files by the names that they are linked under, such as "libm.so.6".
using LibraryFiles = std::map<std::string, std::filesystem::path>;

/// Where the loader finds each library that `binary` needs, at any depth. It leaves out the
/// missing.
LibraryFiles locate_libraries(const std::filesystem::path& binary);

struct Package {
    std::string name;
    std::string source; ///< The source package and its version, as apt takes them.
    std::filesystem::path licence;
};

/// The package of each of `files` that dpkg has installed.
std::map<std::filesystem::path, Package>
packages_of(const std::vector<std::filesystem::path>& files);

/// The texts that packages' licences refer to and do not repeat.
inline const std::filesystem::path common_licences = "/usr/share/common-licenses";

} // namespace tenon::os
