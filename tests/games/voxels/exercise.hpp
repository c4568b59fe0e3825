// Feeds arbitrary bytes to all that reads the network, and aborts if a promise is broken. The
// property tests and the fuzzer share it.
#pragma once

#include "net/replica.hpp"
#include "net/server.hpp"
#include "net_enet/frames.hpp"
#include "world/terrain.hpp"

#include <cstdio>

namespace voxels::test {

inline void promise(bool holds, const char* what) {
    if (!holds) {
        std::fprintf(stderr, "broken: %s\n", what);
        std::abort();
    }
}

/// Whatever is accepted has one spelling, so nothing hides in it.
template <class T> void decodes_exactly_or_refuses(std::string_view bytes) {
    try {
        promise(tenon::encode(tenon::decode<T>(bytes)) == bytes, "a message has one spelling");
    } catch (const BadMessage&) {
        return;
    }
}

/// A server, and a client of it that gets every letter at once.
struct Table {
    static constexpr Link honest{2};
    static constexpr Link stranger{4};

    Table() : server(make_island(1, 7)) {
        server.admit(honest);
        server.receive(honest, tenon::encode<ToServer>(Hello{"Ada"}));
        deliver();
        server.receive(honest, tenon::encode<ToServer>(Ready{}));
        deliver();
    }

    void deliver() {
        for (const auto& [to, kind, bytes] : server.update(0.05F)) {
            promise(to != honest || kind != Letter::Kind::Goodbye, "only the offender is dropped");
            if (to == honest && kind == Letter::Kind::Transfer) {
                replica.take(tenon::NetPiece{to, 0, static_cast<uint32_t>(bytes.size()), bytes});
            } else if (to == honest) {
                replica.take(tenon::decode<ToClient>(bytes));
            }
        }
        replica.update(0.05F);
    }

    Server server;
    Replica replica;
};

inline void exercise(std::string_view bytes) {
    decodes_exactly_or_refuses<ToServer>(bytes);
    decodes_exactly_or_refuses<ToClient>(bytes);
    decodes_exactly_or_refuses<Advert>(bytes);
    decodes_exactly_or_refuses<tenon::net::Frame>(bytes);
    decodes_exactly_or_refuses<tenon::net::Datagram>(bytes);
    try {
        const World world = World::unpack(bytes);
        promise(World::unpack(world.pack()) == world, "a world survives packing");
    } catch (const BadMessage& bad) {
        promise(*bad.what() != 0, "a refusal has a reason");
    }

    // The same bytes as a conversation, each message after its length: from a stranger to the
    // server, which admits it again when it has been dropped, and from a false server to a client.
    static const Table fresh;
    Table table = fresh;
    Replica victim = fresh.replica;
    for (int count = 0; count < 32 && !bytes.empty(); ++count) {
        const std::string_view message = bytes.substr(1, static_cast<uint8_t>(bytes[0]));
        bytes.remove_prefix(1 + message.size());
        table.server.admit(Table::stranger);
        table.server.receive(Table::stranger, message);
        table.deliver();
        try {
            victim.take(tenon::decode<ToClient>(message));
            victim.update(0.05F);
        } catch (const BadMessage&) {
            continue;
        }
    }
    promise(table.replica.world().checksum() == table.server.world().checksum(),
            "an honest client keeps the server's world");
    for (const auto& [id, neighbour] : victim.neighbours()) {
        promise(std::isfinite(glm::length(neighbour.trail.pose().eye())), "a pose is finite");
    }
}

/// A stranger's whole visit, and a server's side of one, as `exercise` reads them.
inline std::string sample_conversation() {
    const Move move{1, {{8, 26, 8}}};
    const Edit edit{{8, 30, 8}, Block::Brick};
    std::string bytes;
    for (const std::string& message :
         {tenon::encode<ToServer>(Hello{"Bo"}), tenon::encode<ToServer>(Ready{}),
          tenon::encode<ToServer>(move), tenon::encode<ToServer>(edit),
          tenon::encode<ToClient>(Joined{9, "Cy"}), tenon::encode<ToClient>(Sightings{{{9, move}}}),
          tenon::encode<ToClient>(Edits{{edit}}), tenon::encode<ToClient>(Left{9, "Cy"})}) {
        bytes += static_cast<char>(message.size()) + message;
    }
    return bytes;
}

} // namespace voxels::test
