// The keyboard and mouse of the manual's backend, which does less than the bundled ones.

#include "desk.hpp"

namespace tenon::test {
namespace {

using Example = Desk;

TEST_P(Example, KeysArePlacesAndTextFollowsTheLayout) {
    set_layout({"fr"});
    start();
    forget();
    EXPECT_EQ(command("labels KeyW Semicolon"), "[Z][M]");
    tap({Key::ShiftLeft, Key::KeyW});
    EXPECT_TRUE(sees({"key_down ShiftLeft +shift", "key_down KeyW +shift", "text Z",
                      "key_up KeyW +shift", "key_up ShiftLeft"}));
    tap({Key::BracketLeft});
    tap({Key::KeyE});
    EXPECT_TRUE(sees(
        {"key_down BracketLeft", "key_up BracketLeft", "key_down KeyE", "text ê", "key_up KeyE"}));
}

TEST_P(Example, TheMouseMovesClicksAndIsCaptured) {
    start();
    forget();
    move_to(70, 80);
    click(Button::Back);
    click(Button::WheelLeft);
    EXPECT_TRUE(sees({"mouse_enter", "mouse_move 70 80 0 0", "mouse_down back 70 80",
                      "mouse_up back 70 80", "wheel -1 0"}));

    command("cursor captured");
    EXPECT_TRUE(eventually([&] { return !cursor_shows(); }));
    for (int beyond_the_edge = 0; beyond_the_edge < 4; ++beyond_the_edge) {
        ASSERT_TRUE(eventually([&] { return pointer() == std::pair(200, 150); }));
        move_by(150, -4);
        EXPECT_TRUE(sees({"mouse_move 70 80 150 -4 captured"}));
    }
    command("cursor visible");
    ASSERT_TRUE(eventually([&] { return pointer() == std::pair(70, 80); }));
    move_to(71, 80);
    EXPECT_TRUE(sees({"mouse_move 71 80 1 0"}));
}

TEST_P(Example, AnAltTabThatIsCalledOffKeepsTheFocusAndLeavesNothingStuck) {
    start();
    forget();
    down(Key::AltLeft);
    EXPECT_TRUE(sees({"key_down AltLeft +alt"}));
    tap({Key::Tab});
    EXPECT_TRUE(eventually([&] { return keyboard_is_grabbed(); }));
    tap({Key::Tab}); // Back to where it began.
    up(Key::AltLeft);
    EXPECT_TRUE(sees({"key_up AltLeft"}));

    focus(other);
    EXPECT_TRUE(sees({"focus_lost"}));
}

INSTANTIATE_TEST_SUITE_P(Windows, Example, testing::Values("xlib"), named_after_it);

} // namespace
} // namespace tenon::test
