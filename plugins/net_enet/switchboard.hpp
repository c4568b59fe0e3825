// Every link, and the socket that listens for more.
#pragma once

#include "connection.hpp"

#include <map>

namespace tenon::net {

class Switchboard {
public:
    Switchboard(const Options& options, News& news) : options_(&options), news_(&news) {}

    /// Says goodbye to everyone, and waits a moment for that to arrive.
    ~Switchboard();
    Switchboard(const Switchboard&) = delete;
    Switchboard& operator=(const Switchboard&) = delete;

    void listen(uint32_t max_links);
    void stop_listening(std::string_view reason);
    void connect(Link link, std::string_view address);

    /// Null if the link has ended.
    [[nodiscard]] Connection* find(Link link);

    /// Null unless it is listening.
    [[nodiscard]] const Endpoint& listener() const { return listener_; }

    /// Whether `link` is one that this run has accepted, at any time.
    [[nodiscard]] bool has_accepted(Link link) const;

    void receive();
    void flush();

private:
    Connection& add(Link link);
    [[nodiscard]] std::vector<Endpoint> endpoints() const;
    void drain(const Endpoint& endpoint);
    void greet(const Endpoint& endpoint, ENetPeer& peer, uint32_t signature);

    const Options* options_;
    News* news_;
    Endpoint listener_;
    uint32_t max_links_ = 0;
    tenon_link last_accepted_ = 0; ///< Accepted links are even, and those that a game asks for odd.
    size_t turn_ = 0;
    std::map<Link, Connection> connections_;
};

} // namespace tenon::net
