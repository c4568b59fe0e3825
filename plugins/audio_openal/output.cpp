#include "output.hpp"

namespace tenon::openal {

Output::Output(Host host, float volume) : host_(host) {
    if (std::optional<Device> device = Device::open_usual()) {
        mixer_.emplace(std::move(*device), volume);
        feeder_ = std::jthread([this](const std::stop_token& stop) { feed(stop); });
    } else {
        host.warn(
            "there is no sound device, so the game is silent. To see why, set ALSOFT_LOGLEVEL=2.");
    }
}

void Output::feed(const std::stop_token& stop) {
    using Clock = std::chrono::steady_clock;
    constexpr std::chrono::milliseconds period(10);

    std::unique_lock lock(mutex_);
    std::chrono::duration<float> elapsed{};
    while (woken_.wait(lock, stop, [&] { return busy_; }) && !stop.stop_requested()) {
        if (!mixer_->connected()) {
            host_.warn("the sound device has gone, so the game is silent.");
            return mixer_.reset();
        }
        const Clock::time_point start = Clock::now();
        try {
            busy_ = mixer_->advance(elapsed.count());
        } catch (const std::exception& error) {
            host_.warn(error.what()); // Not a failure: when it is found depends on the clock.
        }
        lock.unlock();
        std::this_thread::sleep_for(period);
        lock.lock();
        elapsed = Clock::now() - start;
    }
}

} // namespace tenon::openal
