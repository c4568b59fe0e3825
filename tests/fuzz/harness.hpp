// What each fuzz target defines, and what it is given. `./dev fuzz` runs them.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace tenon::fuzz {

/// Sound inputs to start from. `read` must accept each.
std::vector<std::string> seeds();

/// May refuse the bytes with an Error. Any other exception is a fault.
void read(std::string_view bytes);

/// A fault unless `holds`.
void expect(bool holds, const char* what);

/// A file in memory, which has these bytes until the next call.
std::filesystem::path file_with(std::string_view bytes);

} // namespace tenon::fuzz
