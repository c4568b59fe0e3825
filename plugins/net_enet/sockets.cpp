#include "sockets.hpp"

#include "frames.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <charconv>
#include <cstring>

namespace tenon::net {
namespace {

constexpr uint32_t loopback_host = 0x7F000001;
constexpr size_t longest_host_name = 253;

Error cannot_bind(const ENetAddress& address) {
    const int cause = errno;
    return Error(fmt::format("Cannot use {}: {}.", to_string(address), std::strerror(cause)));
}

bool is_host_name(std::string_view name) {
    const auto allowed = [](unsigned char letter) {
        return letter < 128 && (std::isalnum(letter) != 0 || letter == '.' || letter == '-');
    };
    return !name.empty() && name.size() <= longest_host_name && std::ranges::all_of(name, allowed);
}

std::string_view trimmed(std::string_view text) {
    text.remove_prefix(std::min(text.find_first_not_of(" \t\r\n"), text.size()));
    return text.substr(0, text.find_last_not_of(" \t\r\n") + 1);
}

} // namespace

std::string to_string(const ENetAddress& address) {
    std::array<char, 16> host{};
    enet_address_get_host_ip(&address, host.data(), host.size());
    return fmt::format("{}:{}", host.data(), address.port);
}

bool is_loopback(const ENetAddress& address) {
    return ntohl(address.host) >> 24U == loopback_host >> 24U;
}

std::optional<ENetAddress> numeric_address(const std::string& host, uint16_t port) {
    ENetAddress address{0, port};
    return enet_address_set_host_ip(&address, host.c_str()) == 0 ? std::optional(address)
                                                                 : std::nullopt;
}

std::future<ENetAddress> resolve(std::string_view text, uint16_t default_port) {
    text = trimmed(text);
    const std::string host(text.substr(0, text.find(':')));
    uint16_t port = default_port;
    if (host.size() < text.size()) {
        const auto [end, error] = std::from_chars(&text[host.size()] + 1, text.end(), port);
        port = error == std::errc() && end == text.end() ? port : 0;
    }
    const std::optional<ENetAddress> numeric = numeric_address(host, port);
    const bool has_letters = host.find_first_not_of("0123456789.") != std::string::npos;
    if (port == 0 || !is_host_name(host) || (!numeric && !has_letters)) {
        throw Error(fmt::format("\"{}\" is not an address. Write HOST or HOST:PORT, as in "
                                "192.168.1.5:47800.",
                                plain_text(text, 64)));
    }
    return std::async(numeric ? std::launch::deferred : std::launch::async, [=] {
        ENetAddress address = numeric.value_or(ENetAddress{0, port});
        if (!numeric && enet_address_set_host(&address, host.c_str()) != 0) {
            throw Error(fmt::format("No computer is called \"{}\". Check the spelling, or give its "
                                    "number.",
                                    plain_text(host, 64)));
        }
        return address;
    });
}

ENetAddress local_end_for(const ENetAddress& target) {
    return {is_loopback(target) ? htonl(loopback_host) : ENET_HOST_ANY, ENET_PORT_ANY};
}

Endpoint open_endpoint(const ENetAddress& address, size_t peers) {
    ENetHost* const host = enet_host_create(&address, peers, channel_count, 0, 0);
    if (host == nullptr) {
        throw cannot_bind(address);
    }
    host->maximumPacketSize = largest_frame;
    host->maximumWaitingData = 128 * largest_frame;
    return {host, enet_host_destroy};
}

bool send_datagram(ENetSocket socket, const ENetAddress& to, std::string bytes) {
    const ENetBuffer buffer{bytes.data(), bytes.size()};
    return enet_socket_send(socket, &to, &buffer, 1) >= 0;
}

Socket::Socket(const ENetAddress& address)
    : handle_(enet_socket_create(ENET_SOCKET_TYPE_DATAGRAM)) {
    enet_socket_set_option(handle_, ENET_SOCKOPT_NONBLOCK, 1);
    enet_socket_set_option(handle_, ENET_SOCKOPT_BROADCAST, 1);
    enet_socket_set_option(handle_, ENET_SOCKOPT_REUSEADDR, address.port != ENET_PORT_ANY ? 1 : 0);
    if (enet_socket_bind(handle_, &address) != 0) {
        enet_socket_destroy(handle_);
        throw cannot_bind(address);
    }
}

Socket::~Socket() {
    enet_socket_destroy(handle_);
}

std::optional<std::string> Socket::receive(ENetAddress& from) const {
    std::array<char, size_t{2} * TENON_NET_MAX_ADVERT> bytes{};
    ENetBuffer buffer{bytes.data(), bytes.size()};
    const int size = enet_socket_receive(handle_, &from, &buffer, 1);
    if (size == 0) {
        return std::nullopt;
    }
    return std::string(bytes.data(), static_cast<size_t>(std::max(size, 0)));
}

} // namespace tenon::net
