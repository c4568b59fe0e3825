// A mixer on the usual device, and the thread that keeps it fed however slow the game's ticks are.
#pragma once

#include "mixer.hpp"

#include <tenon/host.hpp>

#include <condition_variable>
#include <mutex>
#include <thread>

namespace tenon::openal {

class Output {
public:
    /// Warns if there is no device.
    Output(Host host, float volume);

    /// Calls a member of the mixer, if there is one. Nothing comes back, so that a game cannot
    /// depend on the device.
    template <class... Parameters, class... Arguments>
    void send(void (Mixer::*member)(Parameters...), Arguments&&... arguments) {
        const std::lock_guard lock(mutex_);
        if (mixer_) {
            (*mixer_.*member)(std::forward<Arguments>(arguments)...);
            busy_ = true;
            woken_.notify_one();
        }
    }

private:
    void feed(const std::stop_token& stop);

    Host host_;
    std::mutex mutex_;
    std::condition_variable_any woken_;
    std::optional<Mixer> mixer_;
    bool busy_ = false;
    std::jthread feeder_;
};

} // namespace tenon::openal
