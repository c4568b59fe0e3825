#include "switchboard.hpp"

#include "oversize.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <thread>

namespace tenon::net {
namespace {

/// Places beyond the limit, in which to tell a caller why it is refused.
constexpr size_t spare_places = 16;

/// For one socket in one tick.
constexpr int most_events = 8192;
constexpr int most_errors = 64;

} // namespace

Switchboard::~Switchboard() {
    try {
        stop_listening("The server has closed.");
        for (auto& [link, connection] : connections_) {
            connection.close(LinkEnd::ClosedHere, "The game was closed.");
        }
        for (int waited = 0; waited < 250 && !connections_.empty(); ++waited) {
            receive();
            flush();
            std::this_thread::sleep_for(std::chrono::milliseconds(2));
        }
    } catch (const std::exception&) {
        connections_.clear(); // They time out instead.
    }
}

void Switchboard::listen(uint32_t max_links) {
    const uint32_t port = options_->listening.port;
    if (listener_ != nullptr) {
        return news_->add(NetListenFailed{port, "The game is listening already. Stop that first."});
    }
    // The goodbyes of an earlier server would hold its port.
    std::erase_if(connections_, [](const auto& entry) { return entry.second.incoming(); });
    try {
        listener_ = open_endpoint(options_->listening, max_links + spare_places);
        max_links_ = max_links;
        news_->add(NetListening{listener_->address.port, to_string(listener_->address)});
    } catch (const Error& error) {
        news_->add(NetListenFailed{
            port, fmt::format("{} Close any other server, or change net.port or net.address.",
                              error.what())});
    }
}

void Switchboard::stop_listening(std::string_view reason) {
    listener_.reset();
    for (auto& [link, connection] : connections_) {
        if (connection.incoming()) {
            connection.close(LinkEnd::ClosedHere, reason);
        }
    }
}

void Switchboard::connect(Link link, std::string_view address) {
    const auto is_outgoing = [](const auto& entry) { return !entry.second.incoming(); };
    if (std::ranges::count_if(connections_, is_outgoing) >= TENON_NET_MAX_LINKS) {
        return news_->add(NetDisconnected{link, LinkEnd::Unreachable,
                                          "The game has 1024 links already. Close some first."});
    }
    add(link).dial(address);
}

Connection& Switchboard::add(Link link) {
    return connections_.try_emplace(link, link, *options_, *news_).first->second;
}

Connection* Switchboard::find(Link link) {
    const auto found = connections_.find(link);
    return found != connections_.end() ? &found->second : nullptr;
}

bool Switchboard::has_accepted(Link link) const {
    return static_cast<tenon_link>(link) % 2 == 0 && link <= Link{last_accepted_};
}

std::vector<Endpoint> Switchboard::endpoints() const {
    std::vector<Endpoint> all{listener_};
    for (const auto& [link, connection] : connections_) {
        if (connection.endpoint() != listener_ && connection.endpoint() != all.back()) {
            all.push_back(connection.endpoint());
        }
    }
    std::erase(all, nullptr);
    return all;
}

void Switchboard::receive() {
    const std::vector<Endpoint> all = endpoints();
    ++turn_; // So that a busy socket cannot always fill the tick before the others.
    for (size_t i = 0; i < all.size(); ++i) {
        drain(all[(i + turn_) % all.size()]);
    }
}

void Switchboard::flush() {
    for (auto& [link, connection] : connections_) {
        connection.update();
    }
    std::erase_if(connections_, [](const auto& entry) { return entry.second.finished(); });
    for (const Endpoint& endpoint : endpoints()) {
        enet_host_flush(endpoint.get());
    }
}

void Switchboard::drain(const Endpoint& endpoint) {
    endpoint->intercept = catch_oversized;
    int errors = 0;
    for (int events = 0; events < most_events && errors < most_errors && !news_->full(); ++events) {
        // Each service looks at every peer, so what has been read is taken first.
        ENetEvent event{};
        int result = enet_host_check_events(endpoint.get(), &event);
        result = result != 0 ? result : enet_host_service(endpoint.get(), &event, 0);
        if (result == 0) {
            return;
        }
        if (result < 0) {
            ++errors; // It concerns one datagram: too long to read, or with nowhere to go.
            continue;
        }
        const std::unique_ptr<ENetPacket, decltype(&enet_packet_destroy)> packet(
            event.packet, enet_packet_destroy);
        Connection* const connection = Connection::of(*event.peer);
        if (connection == nullptr) {
            if (event.type == ENET_EVENT_TYPE_CONNECT) {
                greet(endpoint, *event.peer, event.data);
            }
        } else if (event.type == ENET_EVENT_TYPE_DISCONNECT) {
            connection->lose();
        } else if (packet != nullptr) {
            connection->receive({reinterpret_cast<const char*>(packet->data), packet->dataLength},
                                Channel{event.channelID});
        } else if (event.type == ENET_EVENT_TYPE_RECEIVE) {
            connection->close(LinkEnd::BrokeRules, "A message is over the limit of 64 KiB.");
        }
    }
}

void Switchboard::greet(const Endpoint& endpoint, ENetPeer& peer, uint32_t signature) {
    const auto links = std::ranges::count_if(connections_, [](const auto& entry) {
        return entry.second.incoming() && !entry.second.closed();
    });
    Connection& connection = add(Link{last_accepted_ += 2});
    if (endpoint != listener_) {
        connection.refuse(endpoint, peer, "The server has closed.");
    } else if (signature != options_->signature || peer.channelCount != channel_count) {
        connection.refuse(endpoint, peer, "The server runs another game, or another version.");
    } else if (links >= max_links_) {
        connection.refuse(endpoint, peer, "The server is full.");
    } else {
        connection.accept(endpoint, peer);
    }
}

} // namespace tenon::net
