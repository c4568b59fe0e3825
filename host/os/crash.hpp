// Surviving a crash. Nothing in a crashed process can be trusted, not even malloc, so the handler
// only executes the program anew, and hands over what it knows.
#pragma once

#include <optional>
#include <string>
#include <vector>

namespace tenon::os {

struct Crash {
    std::string cause;
    std::string trace;                  ///< For `describe_trace`.
    std::optional<std::string> bequest; ///< The last that the crashed process made.
};

/// Catches crashes from now on, and returns the one that this process follows, if it follows one.
std::optional<Crash> catch_crashes(char** arguments);

/// Keeps `bytes` out of a crash's reach, for the process that follows it. Until they are withdrawn,
/// a call of `exit` counts as a crash too. [one thread at a time]
void bequeath(std::string_view bytes);
void withdraw_bequest();

/// Names the calling thread, for `abandon`.
unsigned long this_thread_id();

/// Treats a thread that will never return as crashed.
void abandon(unsigned long thread);

/// Room for the handler to run in when this thread's stack has overflowed.
class CrashStack {
public:
    CrashStack();
    ~CrashStack();
    CrashStack(const CrashStack&) = delete;
    CrashStack& operator=(const CrashStack&) = delete;

private:
    std::vector<char> room_;
};

} // namespace tenon::os
