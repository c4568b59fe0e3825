#include "discovery.hpp"

#include "frames.hpp"

#include <fmt/format.h>

#include <cerrno>
#include <cstring>

namespace tenon::net {
namespace {

constexpr int query_count = 5; ///< Since any may be lost.
constexpr Seconds query_interval{0.2};
constexpr size_t most_servers = 256;
constexpr int most_datagrams = 64; ///< In one tick.

/// Calls `take(const Kind&, from)` for each that waits and is of this game. Others are ignored.
template <class Kind> void read_all(const Socket& socket, uint32_t signature, auto take) {
    ENetAddress from{};
    std::optional<std::string> bytes;
    for (int count = 0; count < most_datagrams && (bytes = socket.receive(from)); ++count) {
        try {
            const auto datagram = decode<Datagram>(*bytes);
            const Kind* const wanted = std::get_if<Kind>(&datagram);
            if (wanted != nullptr && wanted->signature == signature) {
                take(*wanted, from);
            }
        } catch (const BadMessage&) {
            continue;
        }
    }
}

} // namespace

void Beacon::answer(const ENetHost& server, std::string_view advert) const {
    read_all<Query>(socket_, options_->signature, [&](const Query& query, const ENetAddress& from) {
        send_datagram(server.socket, from, encode<Datagram>(Answer{query.signature, advert}));
    });
}

Search::Search(const Options& options, News& news)
    : options_(&options), news_(&news), socket_(local_end_for(options.discovery)) {}

bool Search::update() {
    read_all<Answer>(socket_, options_->signature, [&](const Answer& answer, ENetAddress from) {
        const std::string address = to_string(from);
        if (found_.size() < most_servers && found_.insert(address).second) {
            NetFound found{.advert = answer.advert};
            address.copy(found.padded_address.data(), found.padded_address.size());
            news_->add(found);
        }
    });
    if (queries_ > 0 && Clock::now() - asked_ < query_interval) {
        return true;
    }
    std::string error;
    if (queries_++ < query_count) {
        asked_ = Clock::now();
        const std::string padding(TENON_NET_MAX_ADVERT, '\0');
        if (send_datagram(socket_.handle(), options_->discovery,
                          encode<Datagram>(Query{options_->signature, padding}))) {
            return true;
        }
        const int cause = errno;
        error = fmt::format("Cannot search at {}: {}. Join a network, or type an address.",
                            to_string(options_->discovery), std::strerror(cause));
    }
    news_->add(NetSearchEnded{static_cast<uint32_t>(found_.size()), error});
    return false;
}

} // namespace tenon::net
