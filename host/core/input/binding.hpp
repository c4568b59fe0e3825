// One key, button or direction of an axis that drives an action.
#pragma once

#include "core/input/polled.hpp"

#include <optional>
#include <string>

namespace tenon::host {

struct Binding {
    enum class Device : uint8_t { Key, Mouse, PadButton, PadAxis };

    Device device = Device::Key;
    uint8_t code = 0;
    bool negative = false;         ///< For a stick: left or up.
    std::optional<uint8_t> slot{}; ///< Of the one pad that counts. Otherwise any does.

    bool operator==(const Binding&) const = default;

    /// Throws, naming the nearest right binding.
    static Binding parse(std::string_view text);

    /// What a normalised event presses. An axis counts from half way.
    static std::optional<Binding> pressed_by(const tenon_event& event);

    /// As `parse` reads it.
    [[nodiscard]] std::string text() const;

    /// From 0 to 1.
    [[nodiscard]] float value(const Polled& polled, float dead_zone) const;
};

} // namespace tenon::host
