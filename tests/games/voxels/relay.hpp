// A bad network between one client and a server, all on loopback.
#pragma once

#include "plugins/net_enet/loopback.hpp"

#include <tenon/kit/random.hpp>

#include <poll.h>

#include <atomic>
#include <thread>

namespace tenon::test {

class Relay {
public:
    /// It drops this share of the datagrams, each way.
    Relay(uint16_t server, float loss, uint64_t seed)
        : thread_([=, this](const std::stop_token& stop) { run(stop, server, loss, seed); }) {}

    [[nodiscard]] uint16_t port() const { return socket_.port(); }
    [[nodiscard]] int dropped() const { return dropped_; }

private:
    void run(const std::stop_token& stop, uint16_t server, float loss, uint64_t seed) {
        Random random(seed);
        for (uint16_t client = 0; !stop.stop_requested();) {
            if (pollfd waiting{socket_.handle(), POLLIN, 0}; poll(&waiting, 1, 20) <= 0) {
                continue;
            }
            const auto [from, bytes] = socket_.receive();
            client = from != server ? from : client;
            if (random.between(0, 1) < loss) {
                ++dropped_;
            } else {
                socket_.send(from == server ? client : server, bytes);
            }
        }
    }

    LoopbackSocket socket_;
    std::atomic<int> dropped_ = 0;
    std::jthread thread_;
};

} // namespace tenon::test
