// One frame's packet, and the memory behind it, which is kept from frame to frame.
#pragma once

#include "frame/changes.hpp"
#include "frame/sketch.hpp"

namespace tenon::canvas {

class Frame {
public:
    static constexpr uint32_t overlay_pass = UINT32_MAX;

    /// The index of the pass that drawing on `target` goes to now.
    uint32_t pass_for(uint32_t target, Vec2 size);

    /// Starts the target afresh. The writer must have no room.
    void clear(uint32_t target, Vec2 size, tenon_color color);

    /// Forgets what was drawn on the window, and keeps what was drawn on targets.
    void forget_window();

    /// Whether nothing at all has been drawn.
    [[nodiscard]] bool blank() const { return sketch.empty(); }

    /// Makes the packet, apart from its post chain.
    tenon_packet& finish(Vec2 window);

    /// Lets go of all that the packet shared.
    void reset();

    Sketch sketch;
    Changes changes;
    std::vector<tenon_view> views;
    std::vector<std::shared_ptr<Buffer>> buffers; ///< Those that it draws.
    std::vector<tenon_effect_value> post_values;
    tenon_reply reply{};
    tenon_packet packet{};

private:
    void add_runs();

    std::vector<tenon_pass> passes_;
    std::vector<tenon_run> runs_;
};

} // namespace tenon::canvas
