#include "scenes/hosting.hpp"

#include "net/line.hpp"
#include "world/terrain.hpp"

namespace voxels {
namespace {

int setting_within(tenon::Host host, const std::string& key, int usual, int low, int high) {
    const int value = host.setting(key.c_str(), usual);
    if (value < low || value > high) {
        throw tenon::Error("game.settings." + key + " is " + std::to_string(value) +
                               ". Choose from " + std::to_string(low) + " to " +
                               std::to_string(high) + ".",
                           TENON_BAD_SETTING);
    }
    return value;
}

} // namespace

void Hosting::init(Tick& tick) {
    const int across = setting_within(tick.host, "world_size", 8, 1, most_chunks_across);
    places_ = static_cast<uint8_t>(setting_within(tick.host, "max_players", 32, 2, most_players));
    server_ = Server(make_island(across, random().bits()));
    if (guests_ != Guests::OwnPlayer) {
        tenon::Net(tick.host).listen(guests_ == Guests::Both ? places_ - 1U : places_);
    }
}

void Hosting::on_event(Event& event) {
    const tenon::Host host = event.tick().host;
    event.dispatch<tenon::NetListening>([&](const tenon::NetListening& listening) {
        host.log("listening on " + std::string(listening.address));
    });
    event.dispatch<tenon::NetListenFailed>([&](const tenon::NetListenFailed& failure) {
        host.bus().post(SessionEnded{Sentence(failure.reason)});
    });
    event.dispatch<tenon::NetConnected>([&](const tenon::NetConnected& caller) {
        if (caller.direction == tenon::LinkDirection::Incoming) {
            server_.admit(caller.link);
            host.log((addresses_[caller.link] = caller.address) + " connected");
        }
    });
    event.dispatch<tenon::NetMessage>(
        [&](const tenon::NetMessage& message) { server_.receive(message.link, message.bytes); });
    event.dispatch<tenon::NetPiece>([&](const tenon::NetPiece& piece) {
        server_.drop(piece.link, "The server takes no transfers.");
    });
    event.dispatch<tenon::NetDisconnected>([&](const tenon::NetDisconnected& end) {
        server_.forget(end.link);
        if (const auto address = addresses_.extract(end.link)) {
            host.log(address.mapped() + " disconnected: " + std::string(end.reason));
        }
    });
    event.dispatch<tenon::FadeDark>([&](tenon::FadeDark) { tenon::Net(host).stop_listening(); });
}

void Hosting::update(Tick& tick) {
    const Line line(tick.host);
    for (const Letter& letter : server_.update(tick.dt)) {
        line.send(letter);
    }
    const Checkpoint now = server_.checkpoint();
    if (std::exchange(announced_edits_, now.edits) != now.edits && guests_ == Guests::Remote) {
        tick.host.bus().post(WorldChanged{now}); // Otherwise this game's own session tells of it.
    }
    const auto players = static_cast<uint8_t>(server_.guest_count());
    tenon::Net(tick.host).advertise(tenon::encode(Advert{name_, players, places_}));
}

void Hosting::fields(Fields& keep) {
    keep("guests", guests_);
    keep("name", name_);
    keep("places", places_);
    keep("server", server_);
    keep("announced_edits", announced_edits_);
    keep("addresses", addresses_);
}

} // namespace voxels
