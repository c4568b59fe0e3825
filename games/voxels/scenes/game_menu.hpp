// The menu over the world, which goes on behind it.
#pragma once

#include "scenes/common.hpp"

#include <tenon/kit/menu_scene.hpp>

namespace voxels {

struct GameMenu final : tenon::MenuScene {
    void load(Tick& tick) override;
    void build(tenon::Menu& menu) override;
};

} // namespace voxels
