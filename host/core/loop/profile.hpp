// The file of `--profile`: zones in the Chrome trace format.
#pragma once

#include "core/loop/clock.hpp"
#include "core/output_file.hpp"

#include <tenon/profile.h>

#include <mutex>
#include <thread>
#include <vector>

namespace tenon::host {

class Profile {
public:
    /// Throws if the file cannot be written.
    explicit Profile(std::string path);

    [[nodiscard]] const tenon_profiler* profiler() const { return &profiler_; }

    /// A zone on this thread, that ends now.
    void add(const char* name, Clock::time_point start);

    /// Writes the zones that have ended. Viewers take the file as it then is, so a crash loses
    /// only its own frame.
    void flush();

    /// Makes the file whole JSON.
    void finish();

private:
    tenon_profiler profiler_;
    OutputFile file_;
    Clock::time_point origin_ = Clock::now();

    std::mutex mutex_;
    std::vector<std::thread::id> threads_{std::this_thread::get_id()};
    std::string unwritten_;
    bool full_ = false;
};

} // namespace tenon::host
