#include "scenes/session.hpp"

#include "net/line.hpp"

namespace voxels {

void Session::init(Tick& tick) {
    link_ = Line(tick.host).connect(address_);
}

void Session::on_event(Event& event) {
    const tenon::Host host = event.tick().host;
    if (link_ == Link{}) {
        return;
    }
    try {
        hear_server(event, host);
    } catch (const BadMessage& bad) {
        leave(host, bad.what());
        host.bus().post(SessionEnded{Sentence(bad.what())});
    }
    event.dispatch<Moved>([&](const Pose& pose) { send(host, Move{++moves_, pose}); });
    event.dispatch<EditWanted>([&](const Edit& edit) { send(host, edit); });
    event.dispatch<SessionEnded>([&](const SessionEnded&) { leave(host, "The player left."); });
}

void Session::hear_server(Event& event, tenon::Host host) {
    event.dispatch<tenon::NetConnected>([&](const tenon::NetConnected& server) {
        if (server.link == link_) {
            connected_ = true;
            send(host, Hello{name_});
        }
    });
    event.dispatch<tenon::NetPiece>([&](const tenon::NetPiece& piece) {
        if (piece.link == link_) {
            replica_.take(piece);
            received_ = piece.progress();
            if (piece.is_last()) {
                send(host, Ready{});
            }
        }
    });
    event.dispatch<tenon::NetMessage>([&](const tenon::NetMessage& arrival) {
        if (arrival.link == link_) {
            const auto message = tenon::decode<ToClient>(arrival.bytes);
            replica_.take(message);
            announce(message, host.bus());
        }
    });
    event.dispatch<tenon::NetDisconnected>([&](const tenon::NetDisconnected& end) {
        if (end.link == link_) {
            link_ = {};
            host.bus().post(SessionEnded{
                Sentence(end.reason.empty() ? "The server closed the connection." : end.reason)});
        }
    });
}

void Session::announce(const ToClient& message, tenon::Bus bus) const {
    if (const auto* checkpoint = std::get_if<Checkpoint>(&message)) {
        bus.post(WorldChanged{{checkpoint->edits, replica_.world().checksum()}});
    } else if (!replica_.welcomed()) {
        return; // Catching up is part of the world's arrival, and no news.
    } else if (std::holds_alternative<Welcome>(message)) {
        bus.post(WorldArrived{});
    } else if (const auto* joined = std::get_if<Joined>(&message)) {
        bus.post(PlayerJoined{Name(joined->name)});
    } else if (const auto* left = std::get_if<Left>(&message)) {
        bus.post(PlayerLeft{Name(left->name)});
    } else if (const auto* edits = std::get_if<Edits>(&message)) {
        for (const Edit& edit : edits->items) {
            bus.post(BlockChanged{edit});
        }
    }
}

void Session::send(tenon::Host host, const ToServer& message) const {
    const bool soon_stale = std::holds_alternative<Move>(message);
    Line(host).send({link_, soon_stale ? Letter::Kind::Unreliable : Letter::Kind::Reliable,
                     tenon::encode(message)});
}

void Session::leave(tenon::Host host, std::string_view reason) {
    Line(host).send({std::exchange(link_, {}), Letter::Kind::Goodbye, std::string(reason)});
}

void Session::draw_waiting(Canvas& canvas) const {
    const std::string percent = std::to_string(static_cast<int>(100 * received_)) + "%";
    draw_progress(canvas, 0,
                  connected_ || address_.empty() ? "Receiving the world: " + percent
                                                 : "Connecting to " + address_,
                  received_);
    canvas.text("Escape gives up", {canvas.size().x / 2, canvas.size().y - 40},
                {.color = {120, 132, 160}, .origin = tenon::centre});
}

void Session::fields(Fields& keep) {
    keep("name", name_);
    keep("address", address_);
    keep("link", link_);
    keep("connected", connected_);
    keep("received", received_);
    keep("moves", moves_);
    keep("replica", replica_);
}

} // namespace voxels
