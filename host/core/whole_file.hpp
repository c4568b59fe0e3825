// Reading or writing a file at one go.
#pragma once

#include <filesystem>
#include <string>

namespace tenon::host {

/// All of a file. Throws if it cannot be read.
std::string contents_of(const std::filesystem::path& file);

/// Throws if it cannot be written.
void write_text(const std::filesystem::path& file, std::string_view text);

} // namespace tenon::host
