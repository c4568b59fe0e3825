// Shows the latest events on the left, and the polled state on the right.

#include "colors.hpp"
#include "devices.hpp"

#include <tenon/game.hpp>

#include <deque>
#include <sstream>

namespace events {
namespace {

using namespace tenon;

class Events : public Game {
public:
    void load(Tick& tick) override { font_ = tick.fonts.load("monospace"); }

    void on_event(Event& event) override {
        tick_ = event.tick().number;
        event.dispatch<KeyDown>(
            [&](const KeyDown& e) { note(e.repeat ? "key repeat" : "key down", name_of(e.key)); });
        event.dispatch<KeyUp>([&](const KeyUp& e) { note("key up", name_of(e.key)); });
        event.dispatch<Text>([&](const Text& e) { note("text", uint32_t{e.code_point}); });
        event.dispatch<MouseMove>([&](const MouseMove& e) {
            note("mouse move", e.position.x, e.position.y, "by", e.delta.x, e.delta.y);
        });
        event.dispatch<MouseDown>(
            [&](const MouseDown& e) { note("mouse down", name_of(e.button)); });
        event.dispatch<MouseUp>([&](const MouseUp& e) { note("mouse up", name_of(e.button)); });
        event.dispatch<Wheel>([&](const Wheel& e) { note("wheel", e.delta.x, e.delta.y); });
        event.dispatch<MouseEnter>([&](auto) { note("mouse enter"); });
        event.dispatch<MouseLeave>([&](auto) { note("mouse leave"); });
        event.dispatch<GamepadConnected>([&](auto e) { note("pad", e.pad, "connected"); });
        event.dispatch<GamepadDisconnected>([&](auto e) { note("pad", e.pad, "disconnected"); });
        event.dispatch<GamepadDown>([&](auto e) { note("pad", e.pad, "down", name_of(e.button)); });
        event.dispatch<GamepadUp>([&](auto e) { note("pad", e.pad, "up", name_of(e.button)); });
        event.dispatch<GamepadAxis>([&](auto e) { note("pad", e.pad, name_of(e.axis), e.value); });
        event.dispatch<FocusGained>([&](auto) { note("focus gained"); });
        event.dispatch<FocusLost>([&](auto) { note("focus lost"); });
        event.dispatch<Resized>([&](const Resized& e) { note("resized", e.width, e.height); });
        event.dispatch<Minimized>([&](auto) { note("minimized"); });
        event.dispatch<Restored>([&](auto) { note("restored"); });
        event.dispatch<FileDropped>([&](const FileDropped& e) { note("dropped", e.text); });
        event.dispatch<CloseRequested>([&](auto) { note("close requested"); });
    }

    void update(Tick& tick) override { devices_.poll(tick.input); }

    void draw(Canvas& canvas) const override {
        canvas.clear(paper);
        devices_.draw(canvas);

        Vec2 corner{12, 10};
        canvas.clip({0, 0, 356, canvas.size().y});
        canvas.text("latest events", corner, {.size = 13, .color = ink});
        for (const std::string& line : lines_) {
            corner.y += 16;
            canvas.text(line, corner,
                        {.size = 13, .color = ink.faded(1.2F - corner.y / 800), .font = font_});
        }
    }

private:
    void note(const auto&... words) {
        std::ostringstream line;
        line << tick_;
        ((line << ' ' << words), ...);
        lines_.push_front(line.str());
        lines_.resize(std::min<size_t>(lines_.size(), 44));
    }

    Font font_{};
    uint64_t tick_ = 0;
    std::deque<std::string> lines_;
    Devices devices_;
};

} // namespace
} // namespace events

TENON_GAME(events::Events)
