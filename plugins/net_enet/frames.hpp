// What travels in ENet's packets, and in the datagrams of a search.
#pragma once

#include <tenon/net.h>
#include <tenon/wire.hpp>

namespace tenon::net {

/// Both ends must agree on this. It changes with the layouts below, and with the game.
constexpr uint32_t signature_of(std::string_view protocol) {
    constexpr uint32_t layouts = 1;
    uint32_t signature = layouts;
    for (const char letter : protocol) {
        signature = signature * 65599U + static_cast<uint8_t>(letter);
    }
    return signature;
}

/// Each keeps its own order, so that a loss on one holds up no other.
enum class Channel : uint8_t { Reliable, Unreliable, Transfers };
inline constexpr size_t channel_count = 3;

/// The server has taken the link.
struct Accept {};

struct Goodbye {
    std::string reason;

    void wire(Wire& wire) { wire.text(reason, TENON_NET_MAX_REASON); }
};

struct Message {
    std::string_view bytes;

    void wire(Wire& wire) { wire.rest(bytes); }
};

struct Piece {
    uint32_t total = 0;
    std::string_view bytes;

    void wire(Wire& wire) {
        wire(total);
        wire.expect(total <= TENON_NET_MAX_TRANSFER, "A transfer is over the limit of 64 MiB.");
        wire.rest(bytes);
    }
};

using Frame = std::variant<Accept, Goodbye, Message, Piece>;
inline constexpr size_t largest_frame = 1 + TENON_NET_MAX_RELIABLE;

/// It is as long as the longest answer, so that a forged sender gains nothing by one.
struct Query {
    uint32_t signature = 0;
    std::string_view padding;

    void wire(Wire& wire) {
        wire(signature);
        wire.rest(padding);
        wire.expect(padding.size() == TENON_NET_MAX_ADVERT, "A query has the wrong length.");
    }
};

struct Answer {
    uint32_t signature = 0;
    std::string_view advert;

    void wire(Wire& wire) {
        wire(signature);
        wire.rest(advert);
        wire.expect(advert.size() <= TENON_NET_MAX_ADVERT, "An advert is too long.");
    }
};

using Datagram = std::variant<Query, Answer>;

} // namespace tenon::net
