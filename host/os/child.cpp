#include "os/child.hpp"

#include "os/memory_file.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <cstring>
#include <system_error>
#include <thread>

namespace tenon::os {
namespace {

/// The answer's last byte says how the body ended, which tells that from a call to `exit`.
constexpr char has_returned = 'R';
constexpr char has_thrown = 'T';

[[noreturn]] void be_child(const std::function<std::string()>& body, const MemoryFile& answer,
                           const MemoryFile& output) {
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

/// Waits for a child, or kills `victims` once it is too late. `returned` means any exit of its own.
ChildResult wait_for(pid_t child, pid_t victims, const Limits& limits, int& status) {
    const auto deadline = std::chrono::steady_clock::now() + limits.limit;
    while (waitpid(child, &status, WNOHANG) == 0) {
        if (std::chrono::steady_clock::now() > deadline || limits.stop.stop_requested()) {
            kill(victims, SIGKILL);
            waitpid(child, &status, 0);
            return {false, "it did not finish in " + std::to_string(limits.limit.count()) + " s"};
        }
        std::this_thread::sleep_for(std::chrono::microseconds(500));
    }
    if (WIFSIGNALED(status)) {
        return {false, std::string("it crashed: ") + strsignal(WTERMSIG(status))};
    }
    return {true, "it ended the process, with status " + std::to_string(WEXITSTATUS(status))};
}

} // namespace

ChildResult run_in_child(const std::function<std::string()>& body, std::chrono::seconds limit) {
    const MemoryFile answer;
    const MemoryFile output;
    std::fflush(nullptr);
    const pid_t child = fork();
    if (child < 0) {
        throw std::system_error(errno, std::generic_category(), "cannot start a child process");
    }
    if (child == 0) {
        be_child(body, answer, output);
    }

    constexpr size_t most = 4096;
    int status = 0;
    const ChildResult end = wait_for(child, child, {.limit = limit}, status);
    const std::string text = answer.tail(most);
    if (!end.returned || text.empty()) {
        return {false, end.text, output.tail(most)};
    }
    return {text.back() == has_returned, text.substr(0, text.size() - 1), output.tail(most)};
}

ChildResult run_program(std::vector<std::string> command, const Limits& limits,
                        const std::filesystem::path& folder) {
    std::vector<char*> arguments(command.size() + 1);
    std::ranges::transform(command, arguments.begin(),
                           [](std::string& word) { return word.data(); });

    const MemoryFile output;
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, output.descriptor(), STDOUT_FILENO);
    posix_spawn_file_actions_adddup2(&actions, output.descriptor(), STDERR_FILENO);
    posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
    posix_spawn_file_actions_addclosefrom_np(&actions, STDERR_FILENO + 1);
    posix_spawn_file_actions_addchdir_np(&actions, folder.c_str());

    // In a group of its own, so that all that it starts can be stopped with it.
    sigset_t ignored_here;
    sigemptyset(&ignored_here);
    sigaddset(&ignored_here, SIGPIPE);
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setsigdefault(&attributes, &ignored_here);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGDEF);

    pid_t child = 0;
    const int error =
        posix_spawnp(&child, arguments[0], &actions, &attributes, arguments.data(), environ);
    posix_spawn_file_actions_destroy(&actions);
    posix_spawnattr_destroy(&attributes);
    if (error != 0) {
        return {false, "cannot start " + command[0] + ": " + std::strerror(error)};
    }
    int status = 0;
    const ChildResult end = wait_for(child, -child, limits, status);
    return {end.returned && status == 0, end.text, output.read(size_t{64} << 10U)};
}

} // namespace tenon::os
