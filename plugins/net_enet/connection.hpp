// One link, from the look-up of its address to the last word of its goodbye.
#pragma once

#include "frames.hpp"
#include "news.hpp"
#include "options.hpp"
#include "sockets.hpp"

namespace tenon::net {

class Connection {
public:
    Connection(Link link, const Options& options, News& news);
    ~Connection();
    Connection(const Connection&) = delete;
    Connection& operator=(const Connection&) = delete;

    /// The connection that a peer belongs to, or null.
    static Connection* of(const ENetPeer& peer) { return static_cast<Connection*>(peer.data); }

    // One of these starts it. The game hears nothing of a link that is refused.
    void dial(std::string_view address);
    void accept(Endpoint endpoint, ENetPeer& peer);
    void refuse(Endpoint endpoint, ENetPeer& peer, std::string_view reason);

    // What the game asks for.
    void send(std::string_view message, Channel channel);
    void transfer(std::string_view bytes);

    /// Tells the game at once, and lingers until the other end has been told too.
    void close(LinkEnd cause, std::string_view reason);

    // What ENet reports.
    void receive(std::string_view packet, Channel channel);
    void lose();

    /// Keeps the time, and feeds ENet with what waits.
    void update();

    [[nodiscard]] bool incoming() const { return direction_ == LinkDirection::Incoming; }
    [[nodiscard]] bool closed() const { return state_ >= State::Closing; }
    [[nodiscard]] bool finished() const { return state_ == State::Finished && !lookup_runs(); }

    /// Null until the address is known.
    [[nodiscard]] const Endpoint& endpoint() const { return endpoint_; }

private:
    enum class State : uint8_t { Dialling, Open, Closing, Finished };

    /// How far a transfer has come.
    struct Extent {
        size_t done = 0;
        size_t total = 0;
    };

    void attach(Endpoint endpoint, ENetPeer& peer);
    void open();
    void finish(LinkEnd cause, std::string_view reason);
    void put(const Frame& frame, Channel channel);

    void take(const Accept& accept, Channel channel);
    void take(const Goodbye& goodbye, Channel channel);
    void take(const Message& message, Channel channel);
    void take(const Piece& piece, Channel channel);

    [[nodiscard]] bool lookup_runs() const;
    void finish_lookup();
    void feed_transfer();
    void check_backlog();
    void keep_time();

    Link link_;
    const Options* options_;
    News* news_;
    State state_ = State::Dialling;
    LinkDirection direction_ = LinkDirection::Outgoing;
    std::string address_;
    std::future<ENetAddress> lookup_;
    Endpoint endpoint_;
    ENetPeer* peer_ = nullptr;

    Clock::time_point updated_ = Clock::now();
    Seconds silence_{};
    uint32_t last_acknowledged_ = 0; ///< By ENet's clock.
    double allowance_ = 0;           ///< Of messages that may still arrive.

    std::vector<std::string> early_messages_;
    size_t message_bytes_ = 0; ///< Not yet acknowledged.
    size_t piece_bytes_ = 0;   ///< Likewise.

    std::deque<std::string> transfers_;
    size_t transfer_bytes_ = 0;
    std::optional<size_t> fed_; ///< Of the first transfer, once it has begun.
    size_t reported_ = 0;
    Extent arriving_;
};

} // namespace tenon::net
