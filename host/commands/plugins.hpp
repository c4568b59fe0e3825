// `tenon plugins`
#pragma once

#include <filesystem>

namespace tenon::host {

/// Prints each plugin that a game in `folder` would find, or why it does not load.
void list_plugins(const std::filesystem::path& folder);

} // namespace tenon::host
