// From each source's own ids for its gamepads to the slots that games see.
#pragma once

#include "core/events/bus.hpp"

#include <optional>

namespace tenon::host {

class PadSlots {
public:
    explicit PadSlots(Bus& bus) : bus_(&bus) {}

    /// Posts a source's gamepad event under its slot, unless it changes nothing. A new pad takes
    /// the lowest free slot.
    void forward(size_t source, const tenon_event& event);

    /// Disconnects every pad of a source that has gone.
    void drop(size_t source);

private:
    struct Pad {
        size_t source = 0;
        uint32_t device = 0;
        std::array<bool, TENON_PAD_LIMIT> buttons{};
        std::array<float, TENON_AXIS_LIMIT> axes{};
    };

    void connect(size_t source, uint32_t device);
    void update(uint32_t slot, Pad& pad, const tenon_event& event);

    Bus* bus_;
    std::array<std::optional<Pad>, TENON_MAX_PADS> slots_{};
    bool has_overflowed_ = false;
};

} // namespace tenon::host
