// Running code that may crash or hang, at a safe distance.
#pragma once

#include <chrono>
#include <filesystem>
#include <functional>
#include <stop_token>
#include <string>
#include <vector>

namespace tenon::os {

struct ChildResult {
    bool returned = false;
    std::string text;     ///< What the body returned, or else why it did not.
    std::string output{}; ///< Part of what the child printed.
};

/// Runs `body` in a copy of this process, which must have one thread, and kills it after `limit`.
ChildResult run_in_child(const std::function<std::string()>& body, std::chrono::seconds limit);

struct Limits {
    std::chrono::seconds limit = std::chrono::hours(24);
    std::stop_token stop{};
};

/// Runs a program from the PATH, from any thread. It has `returned` if its status is 0.
ChildResult run_program(std::vector<std::string> command, const Limits& limits,
                        const std::filesystem::path& folder = ".");

} // namespace tenon::os
