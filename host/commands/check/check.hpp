// `tenon check`
#pragma once

#include <chrono>
#include <string>

namespace tenon::host {

/// Tries each rule that applies to a plugin, each in a child process, and prints the verdicts.
/// `plugin` is a name, a library's file, or a game's folder. True if every rule is kept.
bool check_plugin(const std::string& plugin, std::chrono::seconds limit);

} // namespace tenon::host
