// What keeps a test of the network on this machine.
#pragma once

#include "support/process.hpp"

#include <arpa/inet.h>
#include <unistd.h>

namespace tenon::test {

/// Settings with which a game listens and searches on loopback alone, at any free port.
inline const Words on_loopback{"net.address=127.0.0.1", "net.port=0",
                               "net.discovery_address=127.255.255.255"};

inline Words as_options(const Words& settings) {
    Words options;
    for (const std::string& setting : settings) {
        options.insert(options.end(), {"--set", setting});
    }
    return options;
}

inline int count_sockets(int process) {
    int count = 0;
    for (const auto& file : fs::directory_iterator("/proc/" + std::to_string(process) + "/fd")) {
        std::error_code closed_since;
        count += file.is_socket(closed_since) ? 1 : 0;
    }
    return count;
}

/// UDP at 127.0.0.1. While it lives, the system gives its port to nobody else.
class LoopbackSocket {
public:
    LoopbackSocket() {
        sockaddr_in address = at(0);
        socklen_t size = sizeof address;
        EXPECT_EQ(bind(handle_, generic(address), size), 0);
        getsockname(handle_, generic(address), &size);
        port_ = ntohs(address.sin_port);
    }

    ~LoopbackSocket() { close(handle_); }
    LoopbackSocket(const LoopbackSocket&) = delete;
    LoopbackSocket& operator=(const LoopbackSocket&) = delete;

    [[nodiscard]] int handle() const { return handle_; }
    [[nodiscard]] uint16_t port() const { return port_; }

    void send(uint16_t port, std::string_view bytes) const {
        sockaddr_in address = at(port);
        sendto(handle_, bytes.data(), bytes.size(), 0, generic(address), sizeof address);
    }

    /// Waits for a datagram, and gives the port that it came from too.
    [[nodiscard]] std::pair<uint16_t, std::string> receive() const {
        std::string bytes(4096, '\0');
        sockaddr_in from{};
        socklen_t size = sizeof from;
        bytes.resize(recvfrom(handle_, bytes.data(), bytes.size(), 0, generic(from), &size));
        return {ntohs(from.sin_port), bytes};
    }

private:
    static sockaddr_in at(uint16_t port) {
        return {AF_INET, htons(port), {htonl(INADDR_LOOPBACK)}, {}};
    }
    static sockaddr* generic(sockaddr_in& address) { return reinterpret_cast<sockaddr*>(&address); }

    int handle_ = socket(AF_INET, SOCK_DGRAM | SOCK_CLOEXEC, 0);
    uint16_t port_;
};

} // namespace tenon::test
