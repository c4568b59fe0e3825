// How far the mouse itself moves: with no acceleration, and past any edge.
#pragma once

#include "support/x11_connection.hpp"

#include <array>
#include <optional>

namespace tenon {

/// SDL 2.26 drops the fractions of such moves, and SFML 2.5 has none. On a tablet, as in a virtual
/// machine, SDL reverses them and GLFW 3.3 takes each position for a move.
class X11RawMotion {
public:
    explicit X11RawMotion(const X11Connection& connection);

    /// Starts or stops the events. Throws if the server has no XInput 2.1.
    void listen(bool on);

    /// The move that an event of the connection tells of, if any.
    std::optional<Vec2> read(_XEvent& event);

private:
    struct Axis {
        double pixels_a_step = 0; ///< Of a device that gives positions. 0 if it gives moves.
        std::optional<double> last{};
    };

    void describe(int device);

    const X11Connection* connection_;
    bool available_ = false;
    std::optional<int> device_;
    std::array<Axis, 2> axes_{};
};

} // namespace tenon
