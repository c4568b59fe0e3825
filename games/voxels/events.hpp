// What the parts of the game tell each other, without knowing who posts an event or who hears it.
#pragma once

#include "net/protocol.hpp"

#include <tenon/tick.hpp>

namespace voxels {

/// Text in an event, which may hold no pointer.
template <size_t Longest> struct Words {
    std::array<char, Longest + 1> letters{};

    Words() = default;
    explicit Words(std::string_view text) {
        tenon::plain_text(text, Longest).copy(letters.data(), Longest);
    }

    [[nodiscard]] std::string text() const { return letters.data(); }
};

using Name = Words<longest_name>;
using Sentence = Words<255>;

enum class Mode : uint8_t { Menu, Alone, Host, Join };

struct PlayWanted {
    static constexpr const char* name = "voxels.play_wanted/1";
    Mode mode = Mode::Menu;
    Name player{};
    Sentence address{};

    void fields(Fields& keep) {
        keep("mode", mode);
        keep("player", player.letters);
        keep("address", address.letters);
    }
};

struct SessionEnded {
    static constexpr const char* name = "voxels.session_ended/1";
    Sentence reason{}; ///< Empty if the player chose to leave.

    void fields(Fields& keep) { keep("reason", reason.letters); }
};

/// The session's world is whole and up to date.
struct WorldArrived {
    static constexpr const char* name = "voxels.world_arrived/1";
};

struct BlockChanged : Edit {
    static constexpr const char* name = "voxels.block_changed/1";
};

/// Follows a tick's edits, on the server and on each client, and tells of its own copy.
struct WorldChanged : Checkpoint {
    static constexpr const char* name = "voxels.world_changed/1";

    void fields(Fields& keep) {
        keep("edits", edits);
        keep("checksum", checksum);
    }
};

template <bool Joins> struct PlayerNews {
    static constexpr const char* name = Joins ? "voxels.player_joined/1" : "voxels.player_left/1";
    Name player{};

    void fields(Fields& keep) { keep("player", player.letters); }
};

using PlayerJoined = PlayerNews<true>;
using PlayerLeft = PlayerNews<false>;

struct SpawnWanted {
    static constexpr const char* name = "voxels.spawn_wanted/1";
};

struct EditWanted : Edit {
    static constexpr const char* name = "voxels.edit_wanted/1";
};

/// Where this player is, `moves_a_second` times a second.
struct Moved : Pose {
    static constexpr const char* name = "voxels.moved/1";
};

} // namespace voxels
