// Running `tenon`, and other programs, as a user would.
#pragma once

#include "support/scratch.hpp"

#include <gtest/gtest.h>

#include <functional>
#include <optional>
#include <vector>

namespace tenon::test {

using Words = std::vector<std::string>;

Words operator+(Words first, const Words& second);

/// Waits for something that must happen. False if it has not after 20 seconds.
bool eventually(const std::function<bool()>& happened);

struct Outcome {
    int status = 0; ///< The exit status, or minus the signal that killed it.
    std::string out;
    std::string err;

    [[nodiscard]] testing::AssertionResult succeeded() const { return ended(0, {}); }

    /// With this status, and with each of `phrases` on standard error.
    [[nodiscard]] testing::AssertionResult ended(int wanted, const Words& phrases) const;
};

/// A child that does not outlive this object, or the test.
class Process {
public:
    /// `variables` are NAME=VALUE, on top of the test's own.
    explicit Process(const Words& command, const Words& variables = {});
    ~Process();
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;

    [[nodiscard]] int id() const { return id_; }
    [[nodiscard]] std::string out() const { return read_file(streams_ / "out"); }
    [[nodiscard]] std::string err() const { return read_file(streams_ / "err"); }

    /// Waits until either stream has had `phrase` this many times.
    [[nodiscard]] testing::AssertionResult says(const std::string& phrase, int times = 1) const;

    void signal(int number) const;
    Outcome wait();

    /// Sends SIGTERM, and waits.
    Outcome stop();

private:
    Scratch streams_;
    int id_;
    std::optional<int> status_;
};

inline const Words tenon_program{build_folder / "bin/tenon"};

inline Outcome run(const Words& command, const Words& variables = {}) {
    return Process(command, variables).wait();
}

/// `tenon run GAME --window headless --fast`, then `options`.
Outcome run_headless(const fs::path& game, const Words& options, const Words& variables = {});

} // namespace tenon::test
