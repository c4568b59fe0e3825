// The state that a game polls, built from normalised events.
#pragma once

#include <tenon/controls.h>
#include <tenon/envelope.hpp>

namespace tenon::host {

/// Holds or lets go of a switch, and notes the edge.
void set_switch(tenon_switch& state, bool held);

/// 0 up to the dead zone, rising to 1 at a full deflection.
float beyond_dead_zone(float deflection, float dead_zone);

class Polled {
public:
    explicit Polled(float dead_zone);

    void set_dead_zone(float dead_zone) { dead_zone_ = dead_zone; }

    /// Forgets the last tick's edges and sums.
    void begin_tick();

    /// A press that was `handled` is left out. A release never is.
    void apply(const tenon_event& event, bool handled);

    [[nodiscard]] const tenon_input_state& state() const { return state_; }

    /// With no dead zone taken off.
    [[nodiscard]] float raw_axis(size_t pad, size_t axis) const { return raw_axes_[pad][axis]; }

private:
    void move_axis(GamepadAxis event, bool handled);

    float dead_zone_;
    tenon_input_state state_{};
    std::array<std::array<float, TENON_AXIS_LIMIT>, TENON_MAX_PADS> raw_axes_{};

    /// Axes whose push was handled. They stay out until they have come back to rest.
    std::array<std::array<bool, TENON_AXIS_LIMIT>, TENON_MAX_PADS> taken_axes_{};
};

} // namespace tenon::host
