#include "os/child.hpp"

#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <clocale>
#include <csignal>
#include <cstring>
#include <system_error>
#include <thread>

namespace tenon::os {
namespace {

/// A file in memory that parent and child share. Unlike a pipe, it never makes the writer wait.
class SharedText {
public:
    SharedText() : descriptor_(memfd_create("tenon", MFD_CLOEXEC)) {
        if (descriptor_ < 0) {
            throw std::system_error(errno, std::generic_category(), "cannot start a child process");
        }
    }
    ~SharedText() { close(descriptor_); }

    SharedText(const SharedText&) = delete;
    SharedText& operator=(const SharedText&) = delete;

    [[nodiscard]] int descriptor() const { return descriptor_; }

    [[nodiscard]] std::string tail() const {
        constexpr off_t most = 4096;
        const off_t size = lseek(descriptor_, 0, SEEK_END);
        std::string text(static_cast<size_t>(std::min(size, most)), '\0');
        const ssize_t got = pread(descriptor_, text.data(), text.size(), size - std::ssize(text));
        text.resize(static_cast<size_t>(std::max<ssize_t>(got, 0)));
        return text;
    }

private:
    int descriptor_;
};

/// The answer's last byte says how the body ended, which tells that from a call to `exit`.
constexpr char has_returned = 'R';
constexpr char has_thrown = 'T';

[[noreturn]] void be_child(const std::function<std::string()>& body, const SharedText& answer,
                           const SharedText& output) {
    const rlimit no_core_file{};
    setrlimit(RLIMIT_CORE, &no_core_file);
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    dup2(output.descriptor(), STDOUT_FILENO);
    dup2(output.descriptor(), STDERR_FILENO);
    std::string text;
    try {
        text = body() + has_returned;
    } catch (const std::exception& error) {
        text = std::string(error.what()) + has_thrown;
    }
    std::fflush(nullptr);
    _exit(write(answer.descriptor(), text.data(), text.size()) < 0 ? 1 : 0);
}

} // namespace

ChildResult run_in_child(const std::function<std::string()>& body, std::chrono::seconds limit) {
    const SharedText answer;
    const SharedText output;
    std::fflush(nullptr);
    const pid_t child = fork();
    if (child < 0) {
        throw std::system_error(errno, std::generic_category(), "cannot start a child process");
    }
    if (child == 0) {
        be_child(body, answer, output);
    }

    const auto deadline = std::chrono::steady_clock::now() + limit;
    int status = 0;
    while (waitpid(child, &status, WNOHANG) == 0) {
        if (std::chrono::steady_clock::now() > deadline) {
            kill(child, SIGKILL);
            waitpid(child, &status, 0);
            return {false, "it did not finish in " + std::to_string(limit.count()) + " s",
                    output.tail()};
        }
        std::this_thread::sleep_for(std::chrono::milliseconds(1));
    }
    if (WIFSIGNALED(status)) {
        return {false, std::string("it crashed: ") + strsignal(WTERMSIG(status)), output.tail()};
    }
    const std::string text = answer.tail();
    if (text.empty()) {
        return {false, "it ended the process, with status " + std::to_string(WEXITSTATUS(status)),
                output.tail()};
    }
    return {text.back() == has_returned, text.substr(0, text.size() - 1), output.tail()};
}

void forget_display() {
    for (const char* variable : {"DISPLAY", "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR"}) {
        unsetenv(variable);
    }
}

std::string describe_process_state() {
    std::string state = std::setlocale(LC_ALL, nullptr);
    for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGALRM}) {
        struct sigaction action {};
        sigaction(signal, nullptr, &action);
        state += " " + std::to_string(reinterpret_cast<uintptr_t>(action.sa_handler));
    }
    return state;
}

} // namespace tenon::os
