// The backends that have Wayland, under Weston. Its one output is a window on the desk.

#include "desk.hpp"

namespace tenon::test {
namespace {

class Wayland : public Desk {
protected:
    void SetUp() override {
        weston_.emplace(Words{"weston", "--no-config", "--backend=x11-backend.so", "--use-pixman",
                              "--shell=kiosk-shell.so", "--socket=test", "--width=400",
                              "--height=300"});
        ASSERT_TRUE(weston_->says("kiosk-shell.so'"));
        focus(Desktop::find_window("Weston Compositor - screen0"));
        // SDL 2.26 does not free all of a window's frame.
        scratch.write("leaks",
                      "leak:libSDL2-2.0.so\nleak:libdecor-0.so\nleak:libwayland-client.so");
        start({"--set", "backends.renderer=gl"},
              {"DISPLAY=", "WAYLAND_DISPLAY=test",
               "LSAN_OPTIONS=suppressions='" + (scratch / "leaks").string() + "'"});
    }

    void TearDown() override {
        Desk::TearDown();
        game.reset();
    }

private:
    std::optional<Process> weston_;
};

TEST_P(Wayland, ShowsThePictureAndTakesKeysThePointerAndTheClipboard) {
    EXPECT_TRUE(eventually([&] {
        const Pixels seen = Desktop::grab(window);
        return seen.count({255, 0, 0}) == 64 && seen.at(10, 20) == Rgba{255, 0, 0};
    }));
    EXPECT_EQ(command("measure"), "400x300 at 1");
    forget();

    tap({Key::ShiftLeft, Key::KeyA});
    EXPECT_TRUE(sees({"key_down ShiftLeft +shift", "key_down KeyA +shift", "text A",
                      "key_up KeyA +shift", "key_up ShiftLeft"}));
    EXPECT_EQ(command("labels KeyQ Slash Space"), "[Q][/][Space]");

    move_to(90, 90);
    move_to(101, 100);
    ASSERT_TRUE(game->says(R"("x": 101)"));
    forget();
    move_to(110, 95);
    EXPECT_TRUE(sees({"mouse_move 110 95 9 -5"}));
    click(Button::Right);
    click(Button::Up);
    EXPECT_TRUE(sees({"mouse_down right 110 95", "mouse_up right 110 95", "wheel 0 1"}));

    command("copy héllo");
    command("paste");
    EXPECT_TRUE(sees({"clipboard héllo"}));
}

INSTANTIATE_TEST_SUITE_P(Windows, Wayland, testing::Values(WAYLAND_BACKENDS), named_after_it);

} // namespace
} // namespace tenon::test
