#include "support/process.hpp"

#include <fcntl.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <thread>

namespace tenon::test {

Words operator+(Words first, const Words& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

bool eventually(const std::function<bool()>& happened) {
    using namespace std::chrono_literals;
    const auto deadline = std::chrono::steady_clock::now() + 20s;
    while (!happened()) {
        if (std::chrono::steady_clock::now() > deadline) {
            return false;
        }
        std::this_thread::sleep_for(3ms);
    }
    return true;
}

testing::AssertionResult Outcome::ended(int wanted, const Words& phrases) const {
    if (status != wanted) {
        return testing::AssertionFailure() << "the status is " << status << ":\n" << out << err;
    }
    for (const std::string& phrase : phrases) {
        if (err.find(phrase) == std::string::npos) {
            return testing::AssertionFailure() << "\"" << phrase << "\" is not in:\n" << err;
        }
    }
    return testing::AssertionSuccess();
}

Process::Process(const Words& command, const Words& variables) {
    Words words = Words{"env"} + variables + command;
    std::vector<char*> arguments;
    for (std::string& word : words) {
        arguments.push_back(word.data());
    }
    arguments.push_back(nullptr);
    const fs::path out = streams_ / "out";
    const fs::path err = streams_ / "err";

    id_ = fork();
    if (id_ < 0) {
        throw std::system_error(errno, std::generic_category(), "fork");
    }
    if (id_ == 0) {
        prctl(PR_SET_PDEATHSIG, SIGTERM);
        dup2(open(out.c_str(), O_WRONLY | O_CREAT | O_CLOEXEC, 0600), STDOUT_FILENO);
        dup2(open(err.c_str(), O_WRONLY | O_CREAT | O_CLOEXEC, 0600), STDERR_FILENO);
        execvp(arguments[0], arguments.data());
        _exit(127);
    }
}

Process::~Process() {
    stop();
}

testing::AssertionResult Process::says(const std::string& phrase, int times) const {
    const auto has_said = [&] {
        const std::string all = out() + err();
        size_t at = all.find(phrase);
        for (int more = times - 1; more > 0 && at != std::string::npos; --more) {
            at = all.find(phrase, at + 1);
        }
        return at != std::string::npos;
    };
    const auto has_ended = [&] {
        siginfo_t child{};
        return waitid(P_PID, id_, &child, WEXITED | WNOHANG | WNOWAIT) != 0 || child.si_pid != 0;
    };
    eventually([&] { return has_ended() || has_said(); });
    if (has_said()) {
        return testing::AssertionSuccess();
    }
    return testing::AssertionFailure() << "waited for \"" << phrase << "\" in:\n" << out() << err();
}

void Process::signal(int number) const {
    if (!status_) {
        kill(id_, number);
    }
}

Outcome Process::wait() {
    if (int status = 0; !status_ && waitpid(id_, &status, 0) == id_) {
        status_ = WIFEXITED(status) ? WEXITSTATUS(status) : -WTERMSIG(status);
    }
    return {status_.value_or(-1), out(), err()};
}

Outcome Process::stop() {
    signal(SIGTERM);
    return wait();
}

Outcome run_headless(const fs::path& game, const Words& options, const Words& variables) {
    return run(tenon_program + Words{"run", game, "--window", "headless", "--fast"} + options,
               variables);
}

} // namespace tenon::test
