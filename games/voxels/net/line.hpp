// The way to the other end: the network, or the bus when the server is in this process. Both bring
// the same events, so nothing else knows which it is, and playing alone opens no socket.
#pragma once

#include "net/letter.hpp"

#include <tenon/net.hpp>

namespace voxels {

class Line {
public:
    explicit Line(tenon::Host host) : host_(host), net_(host) {}

    /// With no address, to the server in this process.
    [[nodiscard]] Link connect(std::string_view address) const;
    void send(const Letter& letter) const;

private:
    template <class E> void post(const E& event) const;
    void send_within(const Letter& letter) const;

    tenon::Host host_;
    tenon::Net net_;
};

} // namespace voxels
