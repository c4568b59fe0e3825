// A client's copy of the world and its players. It trusts the server no more than it is trusted.
#pragma once

#include "net/trail.hpp"

#include <tenon/net_events.hpp>

#include <map>

namespace voxels {

struct Neighbour {
    std::string name;
    Trail trail;

    void fields(Fields& keep);
};

class Replica {
public:
    // Each of these throws a BadMessage for what an honest server would not send.

    /// After the last piece, tell the server `Ready`.
    void take(const tenon::NetPiece& piece);
    void take(const ToClient& message);

    void update(float dt);

    /// Whether it has caught up with the server, and been let in.
    [[nodiscard]] bool welcomed() const { return id_.has_value(); }
    [[nodiscard]] PlayerId id() const { return id_.value_or(0); }
    [[nodiscard]] const World& world() const { return world_; }
    [[nodiscard]] const std::map<PlayerId, Neighbour>& neighbours() const { return neighbours_; }

    void fields(Fields& keep);

private:
    [[nodiscard]] bool has_world() const { return world_.chunk_count() > 0; }

    void apply(const Welcome& welcome);
    void apply(const Joined& joined);
    void apply(const Left& left) { neighbours_.erase(left.player); }
    void apply(const Checkpoint& checkpoint) const;
    void apply(const Edits& edits);
    void apply(const Sightings& sightings);

    std::string download_;
    World world_;
    std::optional<PlayerId> id_;
    std::map<PlayerId, Neighbour> neighbours_;
};

} // namespace voxels
