// What is drawn over the world: the sights, the blocks to build with, and who comes and goes.
#pragma once

#include "scenes/common.hpp"

namespace voxels {

class Hud final : public tenon::Scene {
public:
    void on_event(Event& event) override;
    void update(Tick& tick) override;
    void draw(Canvas& canvas) const override;
    void fields(Fields& keep) override { keep("notices", notices_); }

private:
    struct Notice {
        std::string text;
        float seconds_left = 6;

        void fields(Fields& keep) {
            keep("text", text);
            keep("seconds_left", seconds_left);
        }
    };

    void notify(std::string text);

    std::vector<Notice> notices_;
};

} // namespace voxels
