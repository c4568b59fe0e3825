// The network's events as objects. <tenon/net_events.h> says what their members mean. A view is
// valid while its event is being handled.
#pragma once

#include <tenon/host.hpp>
#include <tenon/net_events.h>

#include <array>

namespace tenon {

/// One connection. It can be a field. `Link{}` is none.
enum class Link : tenon_link {};

enum class LinkDirection : uint32_t {
    Outgoing = TENON_NET_OUTGOING,
    Incoming = TENON_NET_INCOMING
};

enum class LinkEnd : uint32_t {
    ClosedHere = TENON_NET_CLOSED_HERE,
    ClosedThere = TENON_NET_CLOSED_THERE,
    Unreachable = TENON_NET_UNREACHABLE,
    TimedOut = TENON_NET_TIMED_OUT,
    BrokeRules = TENON_NET_BROKE_RULES
};

// Each starts as its `Head` does, and ends with a view of the tail.

struct NetListening {
    using Head = tenon_net_listening;
    uint32_t port = 0;
    std::string_view address;

    static constexpr uint32_t type = event_id(TENON_NET_LISTENING);
    static constexpr auto tail = &NetListening::address;
};

struct NetListenFailed {
    using Head = tenon_net_listen_failed;
    uint32_t port = 0;
    std::string_view reason;

    static constexpr uint32_t type = event_id(TENON_NET_LISTEN_FAILED);
    static constexpr auto tail = &NetListenFailed::reason;
};

struct NetConnected {
    using Head = tenon_net_connected;
    Link link{};
    LinkDirection direction{};
    std::string_view address;

    static constexpr uint32_t type = event_id(TENON_NET_CONNECTED);
    static constexpr auto tail = &NetConnected::address;
};

struct NetDisconnected {
    using Head = tenon_net_disconnected;
    Link link{};
    LinkEnd cause{};
    std::string_view reason;

    static constexpr uint32_t type = event_id(TENON_NET_DISCONNECTED);
    static constexpr auto tail = &NetDisconnected::reason;
};

struct NetMessage {
    using Head = tenon_net_message;
    Link link{};
    std::string_view bytes;

    static constexpr uint32_t type = event_id(TENON_NET_MESSAGE);
    static constexpr auto tail = &NetMessage::bytes;
};

struct NetPiece {
    using Head = tenon_net_piece;
    Link link{};
    uint32_t offset = 0;
    uint32_t total = 0;
    std::string_view bytes;

    [[nodiscard]] bool is_last() const { return offset + bytes.size() >= total; }

    /// From 0 to 1, with this piece.
    [[nodiscard]] float progress() const {
        return is_last() ? 1
                         : static_cast<float>(offset + bytes.size()) / static_cast<float>(total);
    }

    static constexpr uint32_t type = event_id(TENON_NET_PIECE);
    static constexpr auto tail = &NetPiece::bytes;
};

struct NetProgress {
    static constexpr const char* name = TENON_NET_PROGRESS;
    Link link{};
    uint32_t sent = 0;
    uint32_t total = 0;

    void fields(Fields& keep) {
        keep("link", link);
        keep("sent", sent);
        keep("total", total);
    }
};

struct NetFound {
    using Head = tenon_net_found;
    std::array<char, sizeof(Head)> padded_address{};
    std::string_view advert;

    [[nodiscard]] std::string_view address() const {
        const std::string_view padded(padded_address.data(), padded_address.size());
        return padded.substr(0, padded.find('\0'));
    }

    static constexpr uint32_t type = event_id(TENON_NET_FOUND);
    static constexpr auto tail = &NetFound::advert;
};

struct NetSearchEnded {
    using Head = tenon_net_search_ended;
    uint32_t found = 0;
    std::string_view error;

    static constexpr uint32_t type = event_id(TENON_NET_SEARCH_ENDED);
    static constexpr auto tail = &NetSearchEnded::error;
};

/// For posting one of these, as a backend does.
template <class E> std::string payload_of(const E& event) {
    std::string payload(reinterpret_cast<const char*>(&event), sizeof(typename E::Head));
    return payload.append(event.*E::tail);
}

#define TENON_UNWRAP_WITH_TAIL(E) \
    template <> inline E unwrap<E>(const tenon_event& event) { \
        const std::string_view payload(static_cast<const char*>(event.payload), event.size); \
        E object; \
        payload.copy(reinterpret_cast<char*>(&object), sizeof(E::Head)); \
        object.*E::tail = payload.substr(sizeof(E::Head)); \
        return object; \
    }

TENON_UNWRAP_WITH_TAIL(NetListening)
TENON_UNWRAP_WITH_TAIL(NetListenFailed)
TENON_UNWRAP_WITH_TAIL(NetConnected)
TENON_UNWRAP_WITH_TAIL(NetDisconnected)
TENON_UNWRAP_WITH_TAIL(NetMessage)
TENON_UNWRAP_WITH_TAIL(NetPiece)
TENON_UNWRAP_WITH_TAIL(NetFound)
TENON_UNWRAP_WITH_TAIL(NetSearchEnded)

#undef TENON_UNWRAP_WITH_TAIL

} // namespace tenon
