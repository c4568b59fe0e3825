// Gamepads, from the kernel's events up: through each library, and through SDL beside the others.

#include "desk.hpp"
#include "fake_pads.hpp"

#include <fstream>

namespace tenon::test {
namespace {

constexpr PadModel xbox{{"Microsoft X-Box 360 pad"},
                        {BUS_USB, 0x045e, 0x028e, 0x0114},
                        -32768,
                        32767,
                        {BTN_A, BTN_B, BTN_X, BTN_Y, BTN_TL, BTN_TR, BTN_SELECT, BTN_START,
                         BTN_MODE, BTN_THUMBL, BTN_THUMBR}};

constexpr PadModel playstation{{"Sony Interactive Entertainment Wireless Controller"},
                               {BUS_USB, 0x054c, 0x09cc, 0x8111},
                               0,
                               255,
                               {BTN_SOUTH, BTN_EAST, BTN_NORTH, BTN_WEST, BTN_TL, BTN_TR, BTN_TL2,
                                BTN_TR2, BTN_SELECT, BTN_START, BTN_MODE, BTN_THUMBL, BTN_THUMBR}};

template <class T> std::string bytes_of(const T& object) {
    return {reinterpret_cast<const char*>(&object), sizeof object};
}

/// Plugged in while it lives.
class FakePad {
public:
    FakePad(const Scratch& scratch, int number, const PadModel& model)
        : model_(model), evdev_(scratch / ("input/event" + std::to_string(number))),
          joydev_(scratch / ("input/js" + std::to_string(number))) {
        std::string at_rest;
        for (const int axis : pad_axes) {
            at_rest += joydev_move(axis, describe_axis(model, axis).value);
        }
        // A device is whole as soon as it has a name.
        scratch.write("event", bytes_of(model));
        scratch.write("js", bytes_of(model) + at_rest);
        for (const auto& [draft, name] : {std::pair{"event", evdev_}, {"js", joydev_}}) {
            fs::create_hard_link(scratch / draft, name);
            fs::remove(scratch / draft);
        }
    }

    ~FakePad() {
        std::error_code ignored;
        fs::remove(evdev_, ignored);
        fs::remove(joydev_, ignored);
    }

    FakePad(const FakePad&) = delete;
    FakePad& operator=(const FakePad&) = delete;

    void press(int button, bool down) const {
        const auto number =
            uint8_t(std::ranges::find(model_.buttons, button) - model_.buttons.begin());
        report(EV_KEY, button, down ? 1 : 0,
               bytes_of(js_event{0, int16_t(down), JS_EVENT_BUTTON, number}));
    }

    void move(int axis, int value) const { report(EV_ABS, axis, value, joydev_move(axis, value)); }

private:
    [[nodiscard]] std::string joydev_move(int axis, int value) const {
        const input_absinfo range = describe_axis(model_, axis);
        const double scaled = 2.0 * (value - range.minimum) / (range.maximum - range.minimum) - 1;
        const auto number = uint8_t(std::ranges::find(pad_axes, axis) - pad_axes.begin());
        return bytes_of(js_event{0, int16_t(scaled * 32767), JS_EVENT_AXIS, number});
    }

    void report(uint16_t type, int code, int value, const std::string& for_joydev) const {
        std::ofstream(evdev_, std::ios::app)
            << bytes_of(input_event{{}, type, uint16_t(code), value}) +
                   bytes_of(input_event{{}, EV_SYN, SYN_REPORT, 0});
        std::ofstream(joydev_, std::ios::app) << for_joydev;
    }

    PadModel model_;
    fs::path evdev_;
    fs::path joydev_;
};

class Gamepads : public Desk {
protected:
    Gamepads() { fs::create_directory(scratch / "input"); }

    /// Gives the lines about pads at the start.
    Words start_with_pads() {
        start({}, {"LD_PRELOAD=fake_pads.so", "FAKE_PADS=" + (scratch / "input").string(),
                   "SDL_JOYSTICK_DISABLE_UDEV=1", "SDL_HIDAPI_JOYSTICK_DISABLE_UDEV=1",
                   "SDL_JOYSTICK_HIDAPI=0"});
        Words lines = next(0);
        std::erase(lines, "focus_gained");
        return lines;
    }

    void expect_buttons(const FakePad& pad, const std::string& slot, int west, int north) {
        const std::vector<std::pair<int, std::string>> buttons{
            {BTN_SOUTH, "south"},      {BTN_EAST, "east"},         {west, "west"},
            {north, "north"},          {BTN_SELECT, "back"},       {BTN_MODE, "guide"},
            {BTN_START, "start"},      {BTN_THUMBL, "left_stick"}, {BTN_THUMBR, "right_stick"},
            {BTN_TL, "left_shoulder"}, {BTN_TR, "right_shoulder"}};
        const auto line = [&](const char* type, const std::string& name) {
            return Words{type + (" " + slot) + " " + name};
        };
        for (const auto& [code, name] : buttons) {
            pad.press(code, true);
            EXPECT_TRUE(sees(line("gamepad_down", name)));
            pad.press(code, false);
            EXPECT_TRUE(sees(line("gamepad_up", name)));
        }
        for (const auto& [axis, value, name] : {std::tuple{ABS_HAT0Y, -1, "dpad_up"},
                                                {ABS_HAT0Y, 1, "dpad_down"},
                                                {ABS_HAT0X, -1, "dpad_left"},
                                                {ABS_HAT0X, 1, "dpad_right"}}) {
            pad.move(axis, value);
            EXPECT_TRUE(sees(line("gamepad_down", name)));
            pad.move(axis, 0);
            EXPECT_TRUE(sees(line("gamepad_up", name)));
        }
    }

    void expect_axes(const FakePad& pad, const std::string& slot, const PadModel& model) {
        const auto expect = [&](int axis, int value, const std::string& line) {
            pad.move(axis, value);
            EXPECT_TRUE(sees({"gamepad_axis " + slot + " " + line}));
        };
        expect(ABS_X, model.stick_maximum, "left_x 1");
        expect(ABS_Y, model.stick_minimum, "left_y -1");
        expect(ABS_RX, model.stick_minimum, "right_x -1");
        expect(ABS_RY, model.stick_maximum, "right_y 1");
        expect(ABS_Z, 128, "left_trigger 0.502");
        expect(ABS_Z, 0, "left_trigger 0");
        expect(ABS_RZ, 255, "right_trigger 1");
    }

    std::array<std::optional<FakePad>, 2> pads;
};

TEST_P(Gamepads, XboxAndPlayStationPadsHaveOneLayoutAndComeAndGo) {
    std::optional<FakePad>& first = pads[0];
    first.emplace(scratch, 0, xbox);
    first->move(ABS_X, -16384);
    EXPECT_EQ(start_with_pads(), (Words{"gamepad_connected 0", "gamepad_axis 0 left_x -0.5"}));
    expect_buttons(*first, "0", BTN_X, BTN_Y);
    expect_axes(*first, "0", xbox);

    // Its sticks have 256 steps, so none is the very middle.
    const FakePad& second = pads[1].emplace(scratch, 1, playstation);
    EXPECT_TRUE(
        sees({"gamepad_connected 1", "gamepad_axis 1 left_x 0.004", "gamepad_axis 1 left_y 0.004",
              "gamepad_axis 1 right_x 0.004", "gamepad_axis 1 right_y 0.004"}));
    expect_buttons(second, "1", BTN_WEST, BTN_NORTH);
    expect_axes(second, "1", playstation);

    first->press(BTN_TL, true);
    EXPECT_TRUE(sees({"gamepad_down 0 left_shoulder"}));
    first->press(BTN_START, true);
    EXPECT_TRUE(sees({"gamepad_down 0 start"}));
    first.reset();
    EXPECT_TRUE(
        sees({"gamepad_up 0 start", "gamepad_up 0 left_shoulder", "gamepad_axis 0 left_x 0",
              "gamepad_axis 0 left_y 0", "gamepad_axis 0 right_x 0", "gamepad_axis 0 right_y 0",
              "gamepad_axis 0 right_trigger 0", "gamepad_disconnected 0"}));
    second.press(BTN_SOUTH, true);
    EXPECT_TRUE(sees({"gamepad_down 1 south"}));

    first.emplace(scratch, 2, xbox);
    EXPECT_TRUE(sees({"gamepad_connected 0"}));
    first->press(BTN_B, true);
    EXPECT_TRUE(sees({"gamepad_down 0 east"}));
    second.press(BTN_SOUTH, false);
    EXPECT_TRUE(sees({"gamepad_up 1 south"}));
    first.reset();
    EXPECT_TRUE(sees({"gamepad_up 0 east", "gamepad_disconnected 0"}));
}

TEST_P(Gamepads, AnUnknownPadWorksThroughSdlAndTheOthersSaySo) {
    PadModel model = xbox;
    model.name = {"Nameless pad"};
    model.id = {BUS_USB, 0x1209, 0x0001, 1};
    const FakePad& pad = pads[0].emplace(scratch, 0, model);
    if (GetParam().ends_with("sdl")) {
        EXPECT_EQ(start_with_pads(), Words{"gamepad_connected 0"});
        pad.press(BTN_A, true);
        EXPECT_TRUE(sees({"gamepad_down 0 south"}));
    } else {
        EXPECT_EQ(start_with_pads(), Words{});
        const std::string log = game->err();
        EXPECT_THAT(
            log,
            testing::HasSubstr(
                R"("Nameless pad". To use it, write under [backends]: input = ["window", "sdl"])"));
        EXPECT_EQ(log.find("Nameless"), log.rfind("Nameless"));
    }
}

INSTANTIATE_TEST_SUITE_P(Windows, Gamepads,
                         testing::ValuesIn(window_libraries +
                                           Words{"glfw_with_sdl", "sfml_with_sdl"}),
                         named_after_it);

} // namespace
} // namespace tenon::test
