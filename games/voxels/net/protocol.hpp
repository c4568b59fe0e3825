// What a client and a server say to each other. To join:
//
//     client  Hello                Ready
//     server         the world            Edits since, Checkpoint, Joined for each player, Welcome
#pragma once

#include "world/body.hpp"

#include <tenon/wire.hpp>

namespace voxels {

using tenon::BadMessage;
using tenon::Wire;

inline constexpr uint16_t protocol_version = 1;
inline constexpr uint16_t longest_name = 32; ///< In bytes.
inline constexpr uint16_t most_players = 64;
inline constexpr float moves_a_second = 20;

using PlayerId = uint32_t;

inline void wire_version(Wire& wire, uint16_t& version) {
    wire(version);
    wire.expect(version == protocol_version, "The two games are of different versions.");
}

inline void wire_name(Wire& wire, std::string& name) {
    wire.text(name, longest_name);
    wire.expect(!name.empty(), "A name is empty.");
}

struct Hello {
    std::string name;
    uint16_t version = protocol_version;

    void wire(Wire& wire) {
        wire_version(wire, version); // First, since the rest may differ between versions.
        wire_name(wire, name);
    }
};

/// The whole world has arrived.
struct Ready {};

struct Move {
    uint32_t number = 0; ///< It counts a player's moves, and so tells the time.
    Pose pose;

    void wire(Wire& wire) {
        constexpr float farthest = most_chunks_across * chunk_size;
        wire(number);
        wire.within(pose.feet.x, 0, farthest);
        wire.within(pose.feet.y, 0, 2 * world_height);
        wire.within(pose.feet.z, 0, farthest);
        wire.within(pose.yaw, -4, 4);
        wire.within(pose.pitch, -2, 2);
    }

    void fields(Fields& keep) {
        keep("number", number);
        keep("pose", pose);
    }
};

struct Edit {
    Cell cell{};
    Block block{};

    void wire(Wire& wire) {
        glm::vec<3, uint16_t> narrow(cell);
        wire(narrow.x, narrow.y, narrow.z);
        cell = narrow;
        wire.within(block, Block::Air, last_block);
    }

    /// Only the receiver knows how large the world is.
    void expect_within(const World& world) const {
        if (!world.contains(cell)) {
            throw BadMessage("An edit is outside the world.");
        }
    }

    void fields(Fields& keep) {
        keep("cell", cell);
        keep("block", block);
    }
};

using ToServer = std::variant<Hello, Ready, Move, Edit>;

struct Welcome {
    PlayerId you = 0;

    void wire(Wire& wire) { wire(you); }
};

template <bool Joins> struct Presence {
    PlayerId player = 0;
    std::string name;

    void wire(Wire& wire) {
        wire(player);
        wire_name(wire, name);
    }
};

using Joined = Presence<true>;
using Left = Presence<false>;

/// What the world must be by now.
struct Checkpoint {
    uint64_t edits = 0;
    uint64_t checksum = 0;

    void wire(Wire& wire) { wire(edits, checksum); }
};

struct Sighting {
    PlayerId player = 0;
    Move move;

    void wire(Wire& wire) { wire(player, move); }
};

template <class Item, uint16_t Most> struct Several {
    static constexpr size_t most = Most;
    std::vector<Item> items;

    void wire(Wire& wire) { wire.list(items, Most); }
};

using Edits = Several<Edit, 4096>;
using Sightings = Several<Sighting, 40>; ///< They fit an unreliable message.

using ToClient = std::variant<Welcome, Joined, Left, Checkpoint, Edits, Sightings>;

/// What a server tells those who search.
struct Advert {
    std::string name;
    uint8_t players = 0;
    uint8_t places = 0;
    uint16_t version = protocol_version;

    void wire(Wire& wire) {
        wire_version(wire, version);
        wire_name(wire, name);
        wire(players, places);
    }
};

} // namespace voxels
