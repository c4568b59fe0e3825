#include "net/replica.hpp"

namespace voxels {

void Neighbour::fields(Fields& keep) {
    keep("name", name);
    keep("trail", trail);
}

void Replica::take(const tenon::NetPiece& piece) {
    if (has_world()) {
        throw BadMessage("The server sent a second world.");
    }
    download_ += piece.bytes;
    if (piece.is_last()) {
        world_ = World::unpack(std::exchange(download_, {}));
    }
}

void Replica::take(const ToClient& message) {
    if (!has_world()) {
        throw BadMessage("A message came before the world.");
    }
    std::visit([&](const auto& each) { apply(each); }, message);
}

void Replica::apply(const Welcome& welcome) {
    if (std::exchange(id_, welcome.you)) {
        throw BadMessage("The server sent a second welcome.");
    }
}

void Replica::apply(const Joined& joined) {
    if (neighbours_.size() == most_players) {
        throw BadMessage("The server has more than 64 players.");
    }
    neighbours_[joined.player].name = joined.name;
}

void Replica::apply(const Checkpoint& checkpoint) const {
    if (checkpoint.checksum != world_.checksum()) {
        throw BadMessage("This copy of the world differs from the server's. Join again.");
    }
}

void Replica::apply(const Edits& edits) {
    for (const Edit& edit : edits.items) {
        edit.expect_within(world_);
        world_.set(edit.cell, edit.block);
    }
}

// Being unreliable, a sighting may come before its player has joined, or after it has left.
void Replica::apply(const Sightings& sightings) {
    for (const auto& [player, move] : sightings.items) {
        if (const auto found = neighbours_.find(player); found != neighbours_.end()) {
            found->second.trail.add(move);
        }
    }
}

void Replica::update(float dt) {
    for (auto& [player, neighbour] : neighbours_) {
        neighbour.trail.update(dt);
    }
}

void Replica::fields(Fields& keep) {
    keep("download", download_);
    keep("world", world_);
    keep("id", id_);
    keep("neighbours", neighbours_);
}

} // namespace voxels
