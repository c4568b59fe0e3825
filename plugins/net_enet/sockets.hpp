// Addresses and sockets. A failure throws an Error that is fit to show to the player.
#pragma once

#include <enet/enet.h>

#include <future>
#include <memory>
#include <optional>
#include <string>

namespace tenon::net {

std::string to_string(const ENetAddress& address);
bool is_loopback(const ENetAddress& address);

/// From four numbers with dots.
std::optional<ENetAddress> numeric_address(const std::string& host, uint16_t port);

/// From "HOST" or "HOST:PORT". A name is looked up on another thread.
std::future<ENetAddress> resolve(std::string_view text, uint16_t default_port);

/// Where to bind a socket that talks to `target` alone: on loopback, if that will do.
ENetAddress local_end_for(const ENetAddress& target);

/// An ENet host, which is one socket. Its connections share it.
using Endpoint = std::shared_ptr<ENetHost>;
Endpoint open_endpoint(const ENetAddress& address, size_t peers);

/// False, with `errno` set, if it could not leave.
bool send_datagram(ENetSocket socket, const ENetAddress& to, std::string bytes);

/// A plain UDP socket that may broadcast, and never blocks.
class Socket {
public:
    /// With a port, others may bind it too. Each of them hears a broadcast.
    explicit Socket(const ENetAddress& address);
    ~Socket();
    Socket(const Socket&) = delete;
    Socket& operator=(const Socket&) = delete;

    [[nodiscard]] ENetSocket handle() const { return handle_; }

    /// Nothing if none waits. One that is too long is empty.
    [[nodiscard]] std::optional<std::string> receive(ENetAddress& from) const;

private:
    ENetSocket handle_;
};

} // namespace tenon::net
