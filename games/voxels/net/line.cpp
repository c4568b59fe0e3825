#include "net/line.hpp"

namespace voxels {
namespace {

constexpr Link own_server{0xFFFF0000};
constexpr Link own_player{0xFFFF0001};

} // namespace

template <class E> void Line::post(const E& event) const {
    const std::string payload = tenon::payload_of(event);
    const tenon_event envelope{E::type, static_cast<uint32_t>(payload.size()), payload.data()};
    tenon::check(host_.abi()->bus->post(host_.abi(), &envelope));
}

Link Line::connect(std::string_view address) const {
    if (!address.empty()) {
        return net_.connect(address);
    }
    post(tenon::NetConnected{own_player, tenon::LinkDirection::Incoming, "this computer"});
    post(tenon::NetConnected{own_server, tenon::LinkDirection::Outgoing, "this computer"});
    return own_server;
}

void Line::send(const Letter& letter) const {
    const auto& [to, kind, bytes] = letter;
    if (to == own_server || to == own_player) {
        return send_within(letter);
    }
    switch (kind) {
    case Letter::Kind::Reliable: return net_.send(to, bytes);
    case Letter::Kind::Unreliable: return net_.send(to, bytes, tenon::Delivery::Unreliable);
    case Letter::Kind::Transfer: return net_.transfer(to, bytes);
    case Letter::Kind::Goodbye: return net_.disconnect(to, bytes);
    }
}

void Line::send_within(const Letter& letter) const {
    const Link back = letter.to == own_server ? own_player : own_server;
    const std::string_view bytes = letter.bytes;
    if (letter.kind == Letter::Kind::Goodbye) {
        post(tenon::NetDisconnected{letter.to, tenon::LinkEnd::ClosedHere, bytes});
        post(tenon::NetDisconnected{back, tenon::LinkEnd::ClosedThere, bytes});
    } else if (letter.kind == Letter::Kind::Transfer) {
        constexpr uint32_t piece = TENON_MAX_PAYLOAD / 2;
        const auto total = static_cast<uint32_t>(bytes.size());
        for (uint32_t offset = 0; offset < total; offset += piece) {
            post(tenon::NetPiece{back, offset, total, bytes.substr(offset, piece)});
        }
    } else {
        post(tenon::NetMessage{back, bytes});
    }
}

} // namespace voxels
