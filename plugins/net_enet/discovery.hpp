// Finding servers: a search broadcasts a query, and each server's beacon answers.
#pragma once

#include "news.hpp"
#include "options.hpp"
#include "sockets.hpp"

#include <set>

namespace tenon::net {

class Beacon {
public:
    explicit Beacon(const Options& options) : options_(&options), socket_(options.discovery) {}

    /// Answers leave by the server's own socket, which tells the searcher where to connect.
    void answer(const ENetHost& server, std::string_view advert) const;

private:
    const Options* options_;
    Socket socket_;
};

class Search {
public:
    Search(const Options& options, News& news);

    /// False once it has ended.
    bool update();

private:
    const Options* options_;
    News* news_;
    Socket socket_;
    int queries_ = 0;
    Clock::time_point asked_;
    std::set<std::string> found_;
};

} // namespace tenon::net
