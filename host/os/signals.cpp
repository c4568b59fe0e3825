#include "os/signals.hpp"

#include <unistd.h>

#include <atomic>
#include <csignal>
#include <string_view>

namespace tenon::os {
namespace {

constexpr unsigned grace_seconds = 5;

std::atomic<bool> stopping;

void give_up(int /*signal*/) {
    constexpr std::string_view message =
        "stopped by force: the game did not return within 5 seconds of the signal. "
        "Look for a loop in it that never ends.\n";
    [[maybe_unused]] const auto written = write(STDERR_FILENO, message.data(), message.size());
    _exit(1);
}

void request_stop(int /*signal*/) {
    if (!stopping.exchange(true)) {
        std::signal(SIGALRM, give_up);
        alarm(grace_seconds);
    }
}

} // namespace

void catch_signals() {
    std::signal(SIGINT, request_stop);
    std::signal(SIGTERM, request_stop);
    if (std::signal(SIGHUP, request_stop) == SIG_IGN) {
        std::signal(SIGHUP, SIG_IGN); // Started by nohup.
    }
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGXFSZ, SIG_IGN);
}

bool stop_requested() {
    return stopping.load(std::memory_order_relaxed);
}

} // namespace tenon::os
