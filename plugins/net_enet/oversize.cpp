#include "oversize.hpp"

#include "connection.hpp"

#include <algorithm>

namespace tenon::net {
namespace {

bool has_oversized_fragment(std::string_view commands) {
    while (commands.size() >= sizeof(ENetProtocolCommandHeader)) {
        ENetProtocol command{};
        commands.copy(reinterpret_cast<char*>(&command), sizeof command);
        const auto number =
            static_cast<uint8_t>(command.header.command & ENET_PROTOCOL_COMMAND_MASK);
        if (number == ENET_PROTOCOL_COMMAND_NONE || number >= ENET_PROTOCOL_COMMAND_COUNT) {
            return false;
        }
        size_t size = enet_protocol_command_size(number);
        switch (number) {
        case ENET_PROTOCOL_COMMAND_SEND_RELIABLE:
            size += ntohs(command.sendReliable.dataLength);
            break;
        case ENET_PROTOCOL_COMMAND_SEND_UNRELIABLE:
        case ENET_PROTOCOL_COMMAND_SEND_UNSEQUENCED: // These two are laid out alike.
            size += ntohs(command.sendUnreliable.dataLength);
            break;
        case ENET_PROTOCOL_COMMAND_SEND_FRAGMENT:
        case ENET_PROTOCOL_COMMAND_SEND_UNRELIABLE_FRAGMENT:
            if (ntohl(command.sendFragment.totalLength) > largest_frame) {
                return true;
            }
            size += ntohs(command.sendFragment.dataLength);
            break;
        default: break;
        }
        commands.remove_prefix(std::min(size, commands.size()));
    }
    return false;
}

} // namespace

int catch_oversized(ENetHost* host, ENetEvent* event) {
    const std::string_view datagram(reinterpret_cast<const char*>(host->receivedData),
                                    host->receivedDataLength);
    ENetProtocolHeader header{};
    if (datagram.copy(reinterpret_cast<char*>(&header), sizeof header) < sizeof header) {
        return 0;
    }
    const uint16_t bits = ntohs(header.peerID);
    const size_t index = bits & ENET_PROTOCOL_MAXIMUM_PEER_ID;
    const bool timed = (bits & ENET_PROTOCOL_HEADER_FLAG_SENT_TIME) != 0;
    if (index >= host->peerCount) {
        return 0;
    }
    ENetPeer& peer = host->peers[index];
    const Connection* const connection = Connection::of(peer);
    if (connection == nullptr || connection->closed() ||
        peer.address.host != host->receivedAddress.host ||
        peer.address.port != host->receivedAddress.port ||
        !has_oversized_fragment(datagram.substr(timed ? sizeof header : sizeof header.peerID))) {
        return 0;
    }
    *event = {ENET_EVENT_TYPE_RECEIVE, &peer, 0, 0, nullptr};
    return 1;
}

} // namespace tenon::net
