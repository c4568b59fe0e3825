// `tenon new`
#pragma once

#include <filesystem>
#include <string>

namespace tenon::host {

/// Copies the template of a `kind` to a folder that is new or empty, and says how to go on.
void write_project(const std::string& kind, const std::filesystem::path& folder);

} // namespace tenon::host
