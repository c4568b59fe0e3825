// The settings under [net].
#pragma once

#include <enet/enet.h>

#include <chrono>

namespace tenon::net {

using Clock = std::chrono::steady_clock;
using Seconds = std::chrono::duration<double>;

struct Options {
    ENetAddress listening{}; ///< Its port is also the default for connecting.
    ENetAddress discovery{};
    uint32_t signature = 0;
    Seconds timeout{};
    double max_rate = 0; ///< Of the messages that a link may bring in a second.
};

} // namespace tenon::net
