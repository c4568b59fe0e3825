// Something to send. The server writes these, and needs no network of its own.
#pragma once

#include <tenon/net_events.hpp>

namespace voxels {

using tenon::Link;

struct Letter {
    enum class Kind : uint8_t { Reliable, Unreliable, Transfer, Goodbye };

    Link to{};
    Kind kind{};
    std::string bytes; ///< For a goodbye, the reason.
};

} // namespace voxels
