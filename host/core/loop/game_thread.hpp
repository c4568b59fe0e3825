// Where the game's callbacks run: on a thread of their own, or else on the caller's.
#pragma once

#include <chrono>
#include <condition_variable>
#include <functional>
#include <mutex>
#include <thread>

namespace tenon::host {

/// Does one job at a time. Between jobs, its owner may touch what they do.
class GameThread {
public:
    explicit GameThread(bool separate);
    ~GameThread();
    GameThread(const GameThread&) = delete;
    GameThread& operator=(const GameThread&) = delete;

    [[nodiscard]] bool separate() const { return thread_.joinable(); }

    /// Waits for the job before, if nobody has.
    void start(std::function<void()> job);

    /// Whether the job has ended within `patience`. Throws what it threw.
    bool finished(std::chrono::milliseconds patience);

    void run(std::function<void()> job);

private:
    void work();

    std::mutex mutex_;
    std::condition_variable changed_;
    std::function<void()> job_;
    std::exception_ptr failure_;
    bool closing_ = false;
    std::thread thread_;
};

} // namespace tenon::host
