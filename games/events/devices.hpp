// The polled state of the keyboard, mouse and first gamepad, as a diagram.
#pragma once

#include <tenon/tick.hpp>

namespace events {

class Devices {
public:
    void poll(const tenon::Input& input);
    void draw(tenon::Canvas& canvas) const;

private:
    struct Lamp {
        std::string label;
        float glow = 0; ///< 1 while held. It fades, so that a tap shows.

        void set(std::string_view text, bool on);
        void draw(tenon::Canvas& canvas, tenon::Rect area) const;
    };

    std::array<Lamp, tenon::names<tenon::Key>.size()> keys_;
    std::array<Lamp, tenon::names<tenon::MouseButton>.size()> buttons_;
    std::array<Lamp, tenon::names<tenon::PadButton>.size()> pad_buttons_;
    std::array<float, tenon::names<tenon::PadAxis>.size()> axes_{};
    std::array<Lamp, 7> flags_;
    tenon::Vec2 pointer_;
};

} // namespace events
