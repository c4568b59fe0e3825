// Another player's path. It is played a little late, to hide moves that are lost or slow.
#pragma once

#include "net/protocol.hpp"

namespace voxels {

class Trail {
public:
    void add(const Move& move);
    void update(float dt);

    /// False until the player has spawned.
    [[nodiscard]] bool seen() const { return !moves_.empty(); }

    /// Between the previous update and the latest.
    [[nodiscard]] Pose pose(float alpha = 1) const { return between(previous_, pose_, alpha); }

    void fields(Fields& keep);

private:
    std::vector<Move> moves_;
    double time_ = 0; ///< As a move's number.
    Pose previous_;
    Pose pose_;
};

} // namespace voxels
