#include "connection.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace tenon::net {
namespace {

constexpr size_t piece_size = 16 << 10;
constexpr size_t pieces_in_flight = 2 * size_t{ENET_PROTOCOL_MAXIMUM_WINDOW_SIZE};
constexpr size_t message_backlog = 8 << 20;
constexpr size_t transfer_backlog = 2 * size_t{TENON_NET_MAX_TRANSFER};
constexpr Seconds longest_goodbye{3};
constexpr Seconds ping_interval{0.25};

/// A link that was held up may bring this many seconds' messages at once.
constexpr double burst_seconds = 5;

/// With what ENet keeps beside it, so that empty messages count too.
size_t cost_of(size_t packet_size) {
    return packet_size + sizeof(ENetPacket) + sizeof(ENetOutgoingCommand);
}

} // namespace

Connection::Connection(Link link, const Options& options, News& news)
    : link_(link), options_(&options), news_(&news), allowance_(burst_seconds * options.max_rate) {}

Connection::~Connection() {
    if (peer_ != nullptr) {
        peer_->data = nullptr;
        enet_peer_reset(peer_); // Frees its packets, which point at this object's counts.
    }
}

void Connection::dial(std::string_view address) {
    address_ = plain_text(address, 64);
    try {
        lookup_ = resolve(address, options_->listening.port);
    } catch (const Error& error) {
        finish(LinkEnd::Unreachable, error.what());
    }
}

void Connection::accept(Endpoint endpoint, ENetPeer& peer) {
    direction_ = LinkDirection::Incoming;
    attach(std::move(endpoint), peer);
    put(Accept{}, Channel::Reliable);
    open();
}

void Connection::refuse(Endpoint endpoint, ENetPeer& peer, std::string_view reason) {
    direction_ = LinkDirection::Incoming;
    attach(std::move(endpoint), peer);
    put(Goodbye{std::string(reason)}, Channel::Reliable);
    state_ = State::Closing;
}

void Connection::attach(Endpoint endpoint, ENetPeer& peer) {
    endpoint_ = std::move(endpoint);
    peer_ = &peer;
    peer.data = this;
    address_ = to_string(peer.address);

    // ENet 1.3 looks at its time-out only as it sends again, at doubling intervals, so it may be
    // twice as late as asked. It is put off, and `keep_time` does the job.
    const auto never = static_cast<uint32_t>(options_->timeout.count() * 4000);
    enet_peer_timeout(peer_, 0, never, never);
}

void Connection::open() {
    if (state_ != State::Dialling) {
        return;
    }
    state_ = State::Open;
    news_->add(NetConnected{link_, direction_, address_});

    // Round trips are whole ticks here, and ENet 1.3 would take their jitter for congestion and
    // throw unreliable messages away.
    enet_peer_throttle_configure(peer_, ENET_PEER_PACKET_THROTTLE_INTERVAL,
                                 ENET_PEER_PACKET_THROTTLE_ACCELERATION, 0);
    for (const std::string& message : std::exchange(early_messages_, {})) {
        message_bytes_ -= cost_of(message.size());
        put(Message{message}, Channel::Reliable);
    }
}

void Connection::send(std::string_view message, Channel channel) {
    if (state_ == State::Open) {
        put(Message{message}, channel);
    } else if (state_ == State::Dialling && channel == Channel::Reliable) {
        early_messages_.emplace_back(message);
        message_bytes_ += cost_of(message.size());
    }
    check_backlog();
}

void Connection::transfer(std::string_view bytes) {
    if (!closed()) {
        transfers_.emplace_back(bytes);
        transfer_bytes_ += cost_of(bytes.size());
        check_backlog();
    }
}

void Connection::check_backlog() {
    if (message_bytes_ > message_backlog || transfer_bytes_ > transfer_backlog + piece_size) {
        close(LinkEnd::BrokeRules, "The link cannot keep up with what is sent to it.");
    }
}

void Connection::close(LinkEnd cause, std::string_view reason) {
    if (closed()) {
        return;
    }
    const std::string plain = plain_text(reason, TENON_NET_MAX_REASON);
    if (peer_ == nullptr || peer_->state != ENET_PEER_STATE_CONNECTED) {
        return finish(cause, plain);
    }
    news_->add(NetDisconnected{link_, cause, plain});
    put(Goodbye{plain}, Channel::Reliable);
    state_ = State::Closing;
    silence_ = {};
    transfers_.clear();
}

void Connection::finish(LinkEnd cause, std::string_view reason) {
    if (!closed()) {
        news_->add(NetDisconnected{link_, cause, reason});
    }
    state_ = State::Finished;
    if (peer_ != nullptr) {
        peer_->data = nullptr;
        enet_peer_disconnect_now(std::exchange(peer_, nullptr), 0);
    }
}

void Connection::lose() {
    std::exchange(peer_, nullptr)->data = nullptr; // ENet has reset it, and may use it again.
    finish(state_ == State::Dialling ? LinkEnd::Unreachable : LinkEnd::ClosedThere,
           "The connection was lost.");
}

void Connection::put(const Frame& frame, Channel channel) {
    const std::string bytes = encode(frame);
    ENetPacket* const packet = enet_packet_create(
        bytes.data(), bytes.size(), channel == Channel::Unreliable ? 0 : ENET_PACKET_FLAG_RELIABLE);
    if (packet == nullptr) {
        throw std::bad_alloc();
    }
    size_t& unacknowledged = channel == Channel::Transfers ? piece_bytes_ : message_bytes_;
    unacknowledged += cost_of(bytes.size());
    packet->userData = &unacknowledged;
    packet->freeCallback = [](ENetPacket* done) {
        *static_cast<size_t*>(done->userData) -= cost_of(done->dataLength);
    };
    if (enet_peer_send(peer_, static_cast<uint8_t>(channel), packet) != 0) {
        enet_packet_destroy(packet); // The peer is on its way out, which ENet reports next.
    }
}

void Connection::receive(std::string_view packet, Channel channel) {
    if (closed()) {
        return;
    }
    try {
        if (--allowance_ < 0) {
            throw BadMessage(fmt::format("Messages came faster than the limit of {} a second.",
                                         options_->max_rate));
        }
        std::visit([&](const auto& frame) { take(frame, channel); }, decode<Frame>(packet));
    } catch (const BadMessage& bad) {
        close(LinkEnd::BrokeRules, bad.what());
    }
}

void Connection::take(const Accept& /*accept*/, Channel /*channel*/) {
    open();
}

void Connection::take(const Goodbye& goodbye, Channel /*channel*/) {
    finish(LinkEnd::ClosedThere, goodbye.reason);
}

void Connection::take(const Message& message, Channel /*channel*/) {
    open(); // On another channel, it may have overtaken the acceptance.
    news_->add(NetMessage{link_, message.bytes});
}

void Connection::take(const Piece& piece, Channel channel) {
    open();
    if (arriving_.done == arriving_.total) {
        arriving_ = {0, piece.total};
    }
    if (channel != Channel::Transfers || piece.total != arriving_.total ||
        piece.bytes.size() != std::min(piece_size, arriving_.total - arriving_.done)) {
        throw BadMessage("A piece does not fit its transfer.");
    }
    news_->add(NetPiece{link_, static_cast<uint32_t>(arriving_.done), piece.total, piece.bytes});
    arriving_.done += piece.bytes.size();
    allowance_ += piece.bytes.size() == piece_size ? 1 : 0; // ENet's window holds these back.
}

void Connection::update() {
    if (state_ == State::Dialling && lookup_.valid() && !lookup_runs()) {
        finish_lookup();
    }
    if (state_ == State::Open && !transfers_.empty()) {
        feed_transfer();
    }
    keep_time();
}

bool Connection::lookup_runs() const {
    return lookup_.valid() && lookup_.wait_for(Seconds(0)) == std::future_status::timeout;
}

void Connection::finish_lookup() {
    try {
        const ENetAddress target = lookup_.get();
        // Its one place is taken at once, so nobody can connect to it.
        const Endpoint endpoint = open_endpoint(local_end_for(target), 1);
        ENetPeer* const peer =
            enet_host_connect(endpoint.get(), &target, channel_count, options_->signature);
        attach(endpoint, peer != nullptr ? *peer : throw std::bad_alloc());
    } catch (const Error& error) {
        finish(LinkEnd::Unreachable, error.what());
    }
}

void Connection::feed_transfer() {
    const std::string_view whole = transfers_.front();
    const auto total = static_cast<uint32_t>(whole.size());
    if (fed_) {
        const size_t arrived = *fed_ - std::min(*fed_, piece_bytes_);
        const bool complete = arrived == total && piece_bytes_ == 0;
        if (complete || arrived > reported_) {
            news_->add(NetProgress{link_, static_cast<uint32_t>(arrived), total});
            reported_ = complete ? 0 : arrived;
        }
        if (complete) {
            transfer_bytes_ -= cost_of(total);
            transfers_.pop_front();
            return fed_.reset();
        }
    }
    while (fed_ != total && piece_bytes_ < pieces_in_flight) {
        const std::string_view bytes = whole.substr(fed_.value_or(0), piece_size);
        put(Piece{total, bytes}, Channel::Transfers);
        fed_ = fed_.value_or(0) + bytes.size();
    }
}

void Connection::keep_time() {
    const Clock::time_point now = Clock::now();
    const Seconds elapsed = now - std::exchange(updated_, now);
    allowance_ = std::min(allowance_ + elapsed.count() * options_->max_rate,
                          burst_seconds * options_->max_rate);

    // While this game stood still it asked nothing, so that is not the other end's silence.
    const Seconds earlier = silence_;
    silence_ += std::min(elapsed, options_->timeout / 4);
    if (state_ == State::Open &&
        std::exchange(last_acknowledged_, peer_->lastReceiveTime) != peer_->lastReceiveTime) {
        silence_ = {};
    }
    // ENet sends no new ping while one is lost, and waits twice as long after each loss.
    if (state_ == State::Open && silence_ > 3 * ping_interval &&
        std::floor(silence_ / ping_interval) > std::floor(earlier / ping_interval)) {
        enet_peer_ping(peer_);
    }
    if (state_ == State::Closing && (message_bytes_ == 0 || silence_ > longest_goodbye)) {
        state_ = State::Finished;
    } else if (state_ == State::Dialling && silence_ > options_->timeout) {
        finish(LinkEnd::Unreachable,
               fmt::format("Nobody answered at {}. Check the address, and that the server runs.",
                           address_));
    } else if (state_ == State::Open && silence_ > options_->timeout) {
        finish(LinkEnd::TimedOut, fmt::format("The connection timed out: no answer for {:g} s.",
                                              options_->timeout.count()));
    }
}

} // namespace tenon::net
