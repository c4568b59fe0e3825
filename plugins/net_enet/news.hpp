// The events on their way to the game.
#pragma once

#include <tenon/net_events.hpp>

#include <deque>

namespace tenon::net {

/// It keeps what the bus has no room for, so that no reliable message is lost.
class News {
public:
    /// Defines the types.
    explicit News(Host host);

    template <class E> void add(const E& event) { add(E::type, payload_of(event)); }
    void add(const NetProgress& progress);

    /// Whether this tick has enough. The rest waits in the sockets, and slows its senders.
    [[nodiscard]] bool full() const { return bytes_ >= 1U << 20U; }

    void post();

private:
    struct Item {
        uint32_t type;
        std::string payload;

        [[nodiscard]] size_t size() const { return sizeof(Item) + payload.size(); }
    };

    void add(uint32_t type, std::string payload);

    const tenon_host* host_;
    std::deque<Item> waiting_;
    size_t bytes_ = 0;
};

} // namespace tenon::net
