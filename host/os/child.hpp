// Running code that may crash or hang, at a safe distance.
#pragma once

#include <chrono>
#include <functional>
#include <string>

namespace tenon::os {

struct ChildResult {
    bool returned = false;
    std::string text;   ///< What the body returned, or else why it did not.
    std::string output; ///< The end of what the child printed.
};

/// Runs `body` in a copy of this process, which must have one thread, and kills it after `limit`.
ChildResult run_in_child(const std::function<std::string()>& body, std::chrono::seconds limit);

/// Makes this process look as if it had no desktop.
void forget_display();

/// Differs if the handlers of the signals that the host owns, or the locale, have changed.
std::string describe_process_state();

} // namespace tenon::os
