// The baked scene behind the main menu: one file, one call, and a camera that follows the mouse.
#pragma once

#include "scenes/common.hpp"

namespace voxels {

class Backdrop final : public tenon::Scene {
public:
    void load(Tick& tick) override { mesh_ = tick.meshes.load("title.mesh"); }
    void update(Tick& tick) override;
    void draw(Canvas& canvas) const override;
    void fields(Fields& keep) override;

private:
    tenon::Mesh mesh_{};
    Vec2 sway_; ///< From -1 to 1 across the window.
    Vec2 previous_sway_;
};

} // namespace voxels
