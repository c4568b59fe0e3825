// The controls. They move this player at once, and ask for edits, which only the server makes.
#pragma once

#include "scenes/common.hpp"

#include <tenon/kit/timer.hpp>

namespace voxels {

class Player final : public tenon::Scene {
public:
    void on_event(Event& event) override;
    void update(Tick& tick) override;
    void fields(Fields& keep) override;

    [[nodiscard]] bool spawned() const { return spawned_; }
    [[nodiscard]] Block in_hand() const { return in_hand_; }

    /// Until it has spawned, this circles the island.
    [[nodiscard]] Pose pose(float alpha) const { return between(previous_, body_.pose, alpha); }

    /// The block that it looks at, if one is within reach.
    [[nodiscard]] std::optional<Hit> target() const;

private:
    [[nodiscard]] const World& world() const;
    void circle(float dt);
    void walk(const Tick& tick);
    void choose_block(const tenon::Input& input);
    void work(const Tick& tick);

    bool spawned_ = false;
    Body body_;
    Pose previous_;
    Block in_hand_ = Block::Brick;
    float since_edit_ = 0;
    tenon::Timer reports_ = tenon::Timer::every(1 / moves_a_second);
};

} // namespace voxels
