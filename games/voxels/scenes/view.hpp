// The world as the player sees it.
#pragma once

#include "net/replica.hpp"
#include "picture/landscape.hpp"
#include "scenes/common.hpp"

namespace voxels {

/// It keeps no meshes among its fields: they follow from the session's world.
class View final : public tenon::Scene {
public:
    void load(Tick& tick) override;
    void on_event(Event& event) override;
    void update(Tick& tick) override;
    void draw(Canvas& canvas) const override;
    [[nodiscard]] bool ready() const override { return landscape_.progress() == 1; }
    void draw_waiting(Canvas& canvas) const override;
    void fields(Fields& keep) override { keep("seconds", seconds_); }

private:
    [[nodiscard]] const Replica& replica() const;
    void draw_neighbour(Canvas& canvas, PlayerId id, const Pose& pose, float stride) const;

    Landscape landscape_;
    tenon::Mesh sky_{}, clouds_{}, plane_{}, outline_{}, trunk_{}, head_{}, limb_{};
    float seconds_ = 0;
};

} // namespace voxels
