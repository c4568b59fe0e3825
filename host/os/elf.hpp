// Looking inside a shared library without running any of it.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace tenon::os {

/// The symbols that a library defines for others. Throws, with the cause and the mend, for a file
/// that is no library or is cut short: the loader would answer the latter with SIGBUS.
std::vector<std::string> exported_symbols(const std::filesystem::path& path);

/// The names of the libraries that a program or library itself links, such as "libm.so.6".
std::vector<std::string> needed_libraries(const std::filesystem::path& path);

} // namespace tenon::os
