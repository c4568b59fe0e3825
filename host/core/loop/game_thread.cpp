#include "core/loop/game_thread.hpp"

#include "os/crash.hpp"

#include <utility>

namespace tenon::host {

GameThread::GameThread(bool separate) {
    if (separate) {
        thread_ = std::thread([this] { work(); });
    }
}

GameThread::~GameThread() {
    if (separate()) {
        start([this] { closing_ = true; });
        thread_.join();
    }
}

void GameThread::start(std::function<void()> job) {
    if (!separate()) {
        job();
        return;
    }
    std::unique_lock lock(mutex_);
    changed_.wait(lock, [&] { return !job_; });
    job_ = std::move(job);
    lock.unlock();
    changed_.notify_all();
}

bool GameThread::finished(std::chrono::milliseconds patience) {
    std::unique_lock lock(mutex_);
    if (!changed_.wait_for(lock, patience, [&] { return !job_; })) {
        return false;
    }
    if (failure_) {
        std::rethrow_exception(std::exchange(failure_, nullptr));
    }
    return true;
}

void GameThread::run(std::function<void()> job) {
    start(std::move(job));
    while (!finished(std::chrono::hours(1))) {
    }
}

void GameThread::work() {
    const os::CrashStack crash_stack;
    while (!closing_) {
        std::unique_lock lock(mutex_);
        changed_.wait(lock, [&] { return job_ != nullptr; });
        lock.unlock();
        std::exception_ptr failure;
        try {
            job_();
        } catch (...) {
            failure = std::current_exception();
        }
        lock.lock();
        job_ = nullptr;
        failure_ = std::move(failure);
        lock.unlock();
        changed_.notify_all();
    }
}

} // namespace tenon::host
