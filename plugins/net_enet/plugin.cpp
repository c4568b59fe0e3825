// The network service: it checks each request, and passes it on unless this is a replay.

#include "discovery.hpp"
#include "switchboard.hpp"

#include <tenon/facts.h>
#include <tenon/service.hpp>

#include <fmt/format.h>

namespace tenon::net {
namespace {

ENetAddress address_setting(Host host, const char* key, const char* port_key,
                            const char* if_empty) {
    const auto text = host.setting<std::string>(key);
    const auto address =
        numeric_address(text.empty() ? if_empty : text, host.setting<uint16_t>(port_key));
    return address ? *address
                   : throw Error(fmt::format("net.{} is \"{}\". Give four numbers with dots, as in "
                                             "\"127.0.0.1\".",
                                             key, text),
                                 TENON_BAD_SETTING);
}

Options read_options(Host host) {
    const ENetAddress listening = address_setting(host, "address", "port", "");
    const char* const everyone = is_loopback(listening) ? "127.255.255.255" : "255.255.255.255";
    const auto protocol = host.setting<std::string>("protocol");
    return {.listening = listening,
            .discovery = address_setting(host, "discovery_address", "discovery_port", everyone),
            .signature = signature_of(protocol.empty() ? host.abi()->game : protocol),
            .timeout = Seconds(host.setting<double>("timeout")),
            .max_rate = host.setting<double>("max_rate")};
}

void expect_at_most(size_t limit, std::string_view bytes, const char* what, const char* mend) {
    if (bytes.size() > limit) {
        throw Error(fmt::format("{} has {} bytes, and the limit is {}. {}.", what, bytes.size(),
                                limit, mend));
    }
}

class Service {
public:
    static constexpr std::array declared_settings{
        tenon_setting{"address", "0.0.0.0", TENON_SETTING_TEXT, 0, 0, 0, nullptr},
        tenon_setting{"port", "47800", TENON_SETTING_INTEGER, 0, 0, 65535, nullptr},
        tenon_setting{"discovery_address", "", TENON_SETTING_TEXT, 0, 0, 0, nullptr},
        tenon_setting{"discovery_port", "47799", TENON_SETTING_INTEGER, 0, 1, 65535, nullptr},
        tenon_setting{"protocol", "", TENON_SETTING_TEXT, 0, 0, 0, nullptr},
        tenon_setting{"timeout", "10", TENON_SETTING_NUMBER, 0, 1, 600, nullptr},
        tenon_setting{"max_rate", "1000", TENON_SETTING_NUMBER, 0, 1, 1000000, nullptr}};

    explicit Service(Host host)
        : host_(host), live_(!host.abi()->facts->replaying(host.abi())),
          options_(read_options(host)), news_(host) {
        if (enet_initialize() != 0) {
            throw Error("ENet did not start. Check that this system has a network stack.");
        }
    }

    void before_tick(uint64_t /*tick*/) {
        links_.receive();
        if (beacon_) {
            beacon_->answer(*links_.listener(), advert_);
        }
        if (search_ && !search_->update()) {
            search_.reset();
        }
        news_.post();
    }

    void after_tick(uint64_t /*tick*/) { links_.flush(); }

    void listen(uint32_t max_links) {
        if (max_links < 1 || max_links > TENON_NET_MAX_LINKS) {
            throw Error(fmt::format("cannot listen for {} links. Ask for 1 to {}.", max_links,
                                    TENON_NET_MAX_LINKS));
        }
        if (live_) {
            links_.listen(max_links);
            settle_beacon();
        }
    }

    void stop_listening(std::string_view reason) {
        links_.stop_listening(reason);
        advertise("");
    }

    void advertise(std::string_view advert) {
        expect_at_most(TENON_NET_MAX_ADVERT, advert, "an advert", "Send the rest after connecting");
        if (std::exchange(advert_, advert).empty() != advert.empty()) {
            settle_beacon();
        }
    }

    void search() {
        try {
            if (live_) {
                search_.emplace(options_, news_);
            }
        } catch (const Error& error) {
            news_.add(NetSearchEnded{0, error.what()});
        }
    }

    Link connect(std::string_view address) {
        const Link link{2 * dialled_++ + 1};
        if (live_) {
            links_.connect(link, address);
        }
        return link;
    }

    void disconnect(Link link, std::string_view reason) {
        if (Connection* connection = find(link)) {
            connection->close(LinkEnd::ClosedHere, reason);
        }
    }

    void send(Link link, std::string_view message, uint32_t delivery) {
        const bool reliable = delivery == TENON_NET_RELIABLE;
        if (reliable) {
            expect_at_most(TENON_NET_MAX_RELIABLE, message, "a message", "Send it as a transfer");
        } else if (delivery == TENON_NET_UNRELIABLE) {
            expect_at_most(TENON_NET_MAX_UNRELIABLE, message, "an unreliable message",
                           "Send it in parts, or reliably");
        } else {
            throw Error("a delivery is TENON_NET_RELIABLE or TENON_NET_UNRELIABLE.");
        }
        if (Connection* connection = find(link)) {
            connection->send(message, reliable ? Channel::Reliable : Channel::Unreliable);
        }
    }

    void transfer(Link link, std::string_view bytes) {
        expect_at_most(TENON_NET_MAX_TRANSFER, bytes, "a transfer", "Send it in parts");
        if (Connection* connection = find(link)) {
            connection->transfer(bytes);
        }
    }

private:
    /// After a crash under `--watch`, the game's fields name links of a process that has gone.
    Connection* find(Link link) {
        const auto number = static_cast<tenon_link>(link);
        const bool known = links_.has_accepted(link) || (number % 2 == 1 && number / 2 < dialled_);
        if (live_ && !known && unknown_.insert(link).second) {
            news_.add(NetDisconnected{link, LinkEnd::Unreachable, "The connection was lost."});
        }
        return links_.find(link);
    }

    void settle_beacon() {
        beacon_.reset();
        try {
            if (links_.listener() != nullptr && !advert_.empty()) {
                beacon_.emplace(options_);
            }
        } catch (const Error& error) {
            host_.warn(fmt::format("searches will not find this server. {} Change "
                                   "net.discovery_address or net.discovery_port.",
                                   error.what()));
        }
    }

    Host host_;
    bool live_;
    Options options_;
    News news_;
    Switchboard links_{options_, news_};
    uint32_t dialled_ = 0;
    std::set<Link> unknown_;
    std::string advert_;
    std::optional<Beacon> beacon_;
    std::optional<Search> search_;
};

template <class T> struct AsNet {
    using Self = tenon_instance*;

    static constexpr const char* id = TENON_NET_ID;
    static constexpr tenon_net table{
        .size = sizeof(tenon_net),
        .reserved = 0,
        .listen = [](Self self,
                     uint32_t links) { return enter<T>(self, [&](T& net) { net.listen(links); }); },
        .stop_listening =
            [](Self self, tenon_bytes reason) {
                return enter<T>(self, [&](T& net) { net.stop_listening(view_of(reason)); });
            },
        .advertise =
            [](Self self, tenon_bytes advert) {
                return enter<T>(self, [&](T& net) { net.advertise(view_of(advert)); });
            },
        .search = [](Self self) { return enter<T>(self, [](T& net) { net.search(); }); },
        .connect =
            [](Self self, tenon_bytes address, tenon_link* link) {
                return enter<T>(self, [&](T& net) {
                    *link = static_cast<tenon_link>(net.connect(view_of(address)));
                });
            },
        .disconnect =
            [](Self self, tenon_link link, tenon_bytes reason) {
                return enter<T>(self, [&](T& net) { net.disconnect(Link{link}, view_of(reason)); });
            },
        .send =
            [](Self self, tenon_link link, tenon_bytes message, uint32_t delivery) {
                return enter<T>(self,
                                [&](T& net) { net.send(Link{link}, view_of(message), delivery); });
            },
        .transfer =
            [](Self self, tenon_link link, tenon_bytes bytes) {
                return enter<T>(self, [&](T& net) { net.transfer(Link{link}, view_of(bytes)); });
            },
    };
};

} // namespace
} // namespace tenon::net

TENON_PLUGIN(tenon::net::Service, tenon::net::AsNet, tenon::AsService)
