// Links between games: `tenon::Net(tick.host).connect("192.168.1.5");`. <tenon/net.h> has the
// rules.
#pragma once

#include <tenon/net.h>
#include <tenon/net_events.hpp>
#include <tenon/plain_text.hpp>

namespace tenon {

enum class Delivery : uint32_t { Reliable = TENON_NET_RELIABLE, Unreliable = TENON_NET_UNRELIABLE };

/// A handle: cheap to make and to copy. The first one starts the service, which defines the events
/// and opens no socket. Only a wrong argument throws.
class Net {
public:
    explicit Net(Host host) : peer_(host.require<tenon_net>("net", TENON_NET_ID)) {}

    /// Answered by NetListening or NetListenFailed.
    void listen(uint32_t max_links = 32) const { call(&tenon_net::listen, max_links); }

    void stop_listening(std::string_view reason = "The server has closed.") const {
        call(&tenon_net::stop_listening, chars_of(reason));
    }

    /// Lets searches find this server.
    void advertise(std::string_view advert) const { call(&tenon_net::advertise, chars_of(advert)); }

    /// Answered by a NetFound for each server, and then by NetSearchEnded.
    void search() const { call(&tenon_net::search); }

    /// Answered by NetConnected or NetDisconnected.
    // NOLINTNEXTLINE(modernize-use-nodiscard): those events name the link too.
    Link connect(std::string_view address) const {
        tenon_link link = 0;
        call(&tenon_net::connect, chars_of(address), &link);
        return Link{link};
    }

    void disconnect(Link link, std::string_view reason = {}) const {
        call(&tenon_net::disconnect, static_cast<tenon_link>(link), chars_of(reason));
    }

    /// It arrives as a NetMessage.
    void send(Link link, std::string_view message, Delivery how = Delivery::Reliable) const {
        call(&tenon_net::send, static_cast<tenon_link>(link), chars_of(message),
             static_cast<uint32_t>(how));
    }

    /// It arrives as NetPieces, while this end gets NetProgress.
    void transfer(Link link, std::string_view bytes) const {
        call(&tenon_net::transfer, static_cast<tenon_link>(link), chars_of(bytes));
    }

private:
    void call(auto entry, auto... arguments) const {
        check((peer_.table->*entry)(peer_.instance, arguments...));
    }

    Peer<tenon_net> peer_;
};

} // namespace tenon
