// SFML's joysticks, as Tenon's events.
#pragma once

#include <tenon/input.hpp>

#include <SFML/Window/Joystick.hpp>

namespace tenon::sfml {

/// SFML gives raw numbers, so this knows only Linux's layouts of Xbox and PlayStation pads.
class Gamepads {
public:
    explicit Gamepads(Host host) : host_(host) {}

    /// Pushes every pad's whole state. The host keeps what has changed.
    void poll(Sink sink);

private:
    struct Pad {
        bool seen = false;
        const std::array<int, names<PadButton>.size()>* buttons = nullptr; ///< Null if unknown.
    };

    [[nodiscard]] Pad identify(unsigned index) const;

    Host host_;
    std::array<Pad, sf::Joystick::Count> pads_{};
};

} // namespace tenon::sfml
