// The one place that decides what input means, so that a game cannot tell its backend.
#pragma once

#include "core/events/queue.hpp"
#include "core/input/layout.hpp"

#include <bitset>
#include <limits>
#include <optional>

namespace tenon::host {

/// Whether every side is from 1 to the limit, and the scale is a positive number.
bool is_usable(const Resized& size);

/// For any input, presses and releases pair up, nothing stays held once focus is lost or a pad is
/// gone, and normalising the output again changes nothing.
class Normaliser {
public:
    /// As a position, wherever the pointer is.
    static constexpr Vec2 unchanged{std::numeric_limits<float>::quiet_NaN(),
                                    std::numeric_limits<float>::quiet_NaN()};

    explicit Normaliser(const Resized& size) : size_(size) {}

    /// Fills `output` with what a game should see of one raw event: nothing, or several events.
    void feed(const tenon_event& event, EventQueue& output);

private:
    struct Pad {
        bool connected = false;
        std::bitset<TENON_PAD_LIMIT> buttons;
        std::array<float, TENON_AXIS_LIMIT> axes{};
    };

    void on(KeyDown event);
    void on(KeyUp event);
    void on(Text event);
    void on(KeyMeaning event);
    void on(MouseMove event);
    void on(MouseDown event);
    void on(MouseUp event);
    void on(Wheel event);
    void on(MouseEnter event);
    void on(MouseLeave event);
    void on(GamepadConnected event);
    void on(GamepadDisconnected event);
    void on(GamepadDown event);
    void on(GamepadUp event);
    void on(GamepadAxis event);
    void on(FocusGained event);
    void on(FocusLost event);
    void on(Resized event);
    void on(Minimized event);
    void on(Restored event);

    template <class... Events> bool route(const tenon_event& event);
    template <class E> void emit(const E& event);

    /// Emits `event` unless `state` is `value` already.
    template <class E> void change(std::optional<bool>& state, bool value, const E& event);

    template <class E> void emit_button(E event);
    void release_pad(uint32_t slot);
    [[nodiscard]] Mods mods(Key ignored = Key::Unknown) const;

    EventQueue* output_ = nullptr; ///< During `feed`.
    Layout layout_;
    std::bitset<TENON_KEY_LIMIT> keys_;
    std::array<Mods, TENON_KEY_LIMIT> mods_of_held_{}; ///< As of each press: a layout may change.
    std::bitset<TENON_MOUSE_LIMIT> buttons_;
    std::optional<Vec2> pointer_;
    std::optional<bool> hovered_;
    bool leaving_ = false; ///< A drag has left the window.
    std::optional<bool> focused_;
    std::optional<bool> minimized_ = false;
    Resized size_;
    std::array<Pad, TENON_MAX_PADS> pads_{};
};

} // namespace tenon::host
