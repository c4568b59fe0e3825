#include "os/crash.hpp"

#include "os/environment.hpp"
#include "os/memory_file.hpp"
#include "os/signals.hpp"
#include "os/trace.hpp"

#include <fcntl.h>
#include <pthread.h>
#include <unistd.h>

#include <atomic>
#include <csignal>
#include <cstring>
#include <utility>

namespace tenon::os {
namespace {

constexpr const char* handover_variable = "TENON_CRASH";
// Two that a game is unlikely to meet otherwise.
constexpr int stuck_signal = SIGXCPU;
constexpr int exit_signal = SIGSYS;

constexpr std::array crash_signals{SIGSEGV, SIGBUS,  SIGILL,       SIGFPE,
                                   SIGABRT, SIGTRAP, stuck_signal, exit_signal};

/// The first bytes of the report. The trace follows.
struct Facts {
    int signal;
    int bequest; ///< A descriptor, or -1.
    uintptr_t address;
    uintptr_t stack_end;
};

/// All that the handler needs, made while it is safe to.
struct Preparations {
    char** arguments = nullptr;
    std::string variable;
    std::vector<char*> environment;
    MemoryFile report;
    Trace trace;

    /// Two, so that one is whole while the other is being written.
    std::array<MemoryFile, 2> bequests;
    std::atomic<int> bequest = -1;
};

Preparations* prepared = nullptr; // Never destroyed: a crash may come at any time.
thread_local uintptr_t stack_end = 0;
thread_local bool is_handling = false;

void on_crash(int signal, siginfo_t* info, void* /*context*/) {
    static std::atomic<bool> claimed;
    static Facts facts;
    // A second crash on this thread is the unwinder's, on a ruined stack. What it has will do.
    if (!std::exchange(is_handling, true)) {
        while (claimed.exchange(true)) {
            pause();
        }
        facts = {signal, stop_requested() ? -1 : prepared->bequest.load(),
                 reinterpret_cast<uintptr_t>(info->si_addr), stack_end};
        prepared->trace.take(nullptr);
    }
    const int report = prepared->report.descriptor();
    const std::string_view trace = prepared->trace.lines();
    if (write(report, &facts, sizeof facts) >= 0 &&
        write(report, trace.data(), trace.size()) >= 0) {
        fcntl(report, F_SETFD, 0);
        fcntl(facts.bequest, F_SETFD, 0);
        execve(this_program, prepared->arguments, prepared->environment.data());
    }
    _exit(1);
}

std::string cause_of(const Facts& facts) {
    constexpr uintptr_t page = 4096;
    constexpr uintptr_t largest_frame = uintptr_t{64} << 20U;
    const bool by_the_stack = facts.address < facts.stack_end + 16 * page &&
                              facts.address + largest_frame > facts.stack_end;
    if (facts.signal == SIGSEGV && (by_the_stack || facts.address < page)) {
        return facts.address < page ? "Segmentation fault, through a null pointer"
                                    : "Stack overflow";
    }
    if (facts.signal == exit_signal) {
        return "A call of exit. Ask the host to quit instead";
    }
    return facts.signal == stuck_signal ? "Stuck in a loop that does not end"
                                        : strsignal(facts.signal);
}

std::optional<Crash> take_handover() {
    const char* descriptor = std::getenv(handover_variable);
    const std::string report =
        descriptor != nullptr ? MemoryFile(std::atoi(descriptor)).read() : "";
    unsetenv(handover_variable);
    Facts facts{};
    if (report.copy(reinterpret_cast<char*>(&facts), sizeof facts) != sizeof facts) {
        return std::nullopt;
    }
    return Crash{cause_of(facts), report.substr(sizeof facts),
                 facts.bequest >= 0 ? std::optional(MemoryFile(facts.bequest).read())
                                    : std::nullopt};
}

} // namespace

std::optional<Crash> catch_crashes(char** arguments) {
    std::optional<Crash> crash = take_handover();

    prepared = new Preparations;
    prepared->arguments = arguments;
    prepared->variable = handover_variable + ("=" + std::to_string(prepared->report.descriptor()));
    for (char** variable = environ; *variable != nullptr; ++variable) {
        prepared->environment.push_back(*variable);
    }
    prepared->environment.insert(prepared->environment.end(), {prepared->variable.data(), nullptr});

    struct sigaction action {};
    action.sa_sigaction = on_crash;
    action.sa_flags = SA_SIGINFO | SA_ONSTACK | SA_NODEFER;
    for (const int signal : crash_signals) {
        sigaction(signal, &action, nullptr);
    }
    std::atexit([] { prepared->bequest >= 0 ? raise(exit_signal) : 0; });
    return crash;
}

void bequeath(std::string_view bytes) {
    const bool first_is_in_use = prepared->bequest == prepared->bequests[0].descriptor();
    const MemoryFile& file = prepared->bequests[first_is_in_use ? 1 : 0];
    file.replace(bytes);
    prepared->bequest = file.descriptor();
}

void withdraw_bequest() {
    prepared->bequest = -1;
}

unsigned long this_thread_id() {
    return pthread_self();
}

void abandon(unsigned long thread) {
    pthread_kill(thread, stuck_signal);
}

CrashStack::CrashStack() : room_(size_t{64} << 10U) {
    const stack_t stack{room_.data(), 0, room_.size()};
    sigaltstack(&stack, nullptr);

    if (pthread_attr_t attributes; pthread_getattr_np(pthread_self(), &attributes) == 0) {
        void* lowest = nullptr;
        size_t size = 0;
        pthread_attr_getstack(&attributes, &lowest, &size);
        pthread_attr_destroy(&attributes);
        stack_end = reinterpret_cast<uintptr_t>(lowest);
    }
}

CrashStack::~CrashStack() {
    const stack_t none{nullptr, SS_DISABLE, 0};
    sigaltstack(&none, nullptr);
}

} // namespace tenon::os
