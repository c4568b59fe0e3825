// The keyboard and the mouse: the same lines from every library.

#include "desk.hpp"

namespace tenon::test {
namespace {

using enum Key;

/// The lines of one key's tap, which types `text` if that is not empty.
Words typed(const std::string& key, const std::string& text, const std::string& mods = "") {
    const Words typing = text.empty() ? Words{} : Words{"text " + text};
    return Words{"key_down " + key + mods} + typing + Words{"key_up " + key + mods};
}

Words holding(const std::string& key, const std::string& mods, const Words& lines) {
    return Words{"key_down " + key + mods} + lines + Words{"key_up " + key};
}

class Keyboard : public Desk {
protected:
    void switch_to(const Words& layout) {
        set_layout(layout);
        command("nothing");
    }

    void expect_every_position() {
        Words wanted;
        for (const auto& [key, name] : names<Key>) {
            for (int taps = name.ends_with("Lock") ? 2 : 1; taps > 0; --taps) {
                tap({key});
                wanted = wanted + typed(std::string(name), "");
            }
        }
        Words seen;
        while (seen.size() < wanted.size()) {
            const Words lines = next(1);
            ASSERT_FALSE(lines.empty()) << testing::PrintToString(seen);
            for (const std::string& line : lines) {
                if (line.starts_with("key_")) {
                    seen.push_back(line.substr(0, line.find(" +")));
                }
            }
        }
        EXPECT_EQ(seen, wanted);
    }
};

TEST_P(Keyboard, EveryKeyIsItsPositionInEveryLayout) {
    static_assert(names<Key>.size() == 105);
    set_layout({"de", "-option", "ctrl:swapcaps,altwin:swap_lalt_lwin"});
    start();
    forget();
    expect_every_position();
    for (const char* layout : {"us", "fr", "ru"}) {
        SCOPED_TRACE(layout);
        switch_to({layout});
        expect_every_position();
    }
}

TEST_P(Keyboard, TextModifiersAndRepeats) {
    start();
    ASSERT_TRUE(sees({"focus_gained"}));
    tap({ShiftLeft, KeyA});
    EXPECT_TRUE(sees(holding("ShiftLeft", " +shift", typed("KeyA", "A", " +shift"))));
    EXPECT_THAT(game->out(), testing::HasSubstr(R"(, "type": "key_down", "key": "KeyA", )"
                                                R"("repeat": false, "mods": ["shift"]})"
                                                "\n"));

    tap({ControlRight, Digit1});
    EXPECT_TRUE(sees(holding("ControlRight", " +control", typed("Digit1", "", " +control"))));
    tap({AltLeft, KeyA});
    EXPECT_TRUE(sees(holding("AltLeft", " +alt", typed("KeyA", "", " +alt"))));
    tap({MetaLeft, KeyA});
    EXPECT_TRUE(sees(holding("MetaLeft", " +meta", typed("KeyA", "", " +meta"))));
    tap({ShiftLeft, ShiftRight});
    EXPECT_TRUE(sees(holding("ShiftLeft", " +shift", typed("ShiftRight", "", " +shift"))));

    for (const Key key : {Backspace, Enter, Tab, Delete, Escape, Numpad1}) {
        tap({key});
        EXPECT_TRUE(sees(typed(std::string(name_of(key)), "")));
    }
    for (const Key key : {CapsLock, KeyA, CapsLock, NumLock, Numpad1, Space, Space}) {
        tap({key});
    }
    EXPECT_TRUE(sees(typed("CapsLock", "") + typed("KeyA", "A") + typed("CapsLock", "") +
                     typed("NumLock", "") + typed("Numpad1", "1") + typed("Space", " ") +
                     typed("Space", " ")));

    set_repeat_delay(30);
    down(KeyB);
    ASSERT_TRUE(game->says(R"("repeat": true)", 2));
    up(KeyB);
    ASSERT_TRUE(game->says(R"("key_up", "key": "KeyB")"));
    const Words seen = next(0);
    Words wanted{"key_down KeyB", "text b"};
    while (wanted.size() + 1 < seen.size()) {
        wanted = wanted + Words{"key_down KeyB repeat", "text b"};
    }
    EXPECT_EQ(seen, wanted + Words{"key_up KeyB"});
}

TEST_P(Keyboard, TextAndLabelsFollowALayoutThatChanges) {
    const std::string labels = "labels KeyW KeyY Semicolon Equal Space";
    set_layout({"fr"});
    start();
    forget();
    EXPECT_EQ(command(labels), "[Z][Y][M][=][Space]");
    tap({KeyW});
    tap({BracketLeft});
    tap({KeyE});
    tap({AltRight, Digit0});
    EXPECT_TRUE(sees(typed("KeyW", "z") + typed("BracketLeft", "") + typed("KeyE", "ê") +
                     holding("AltRight", "", typed("Digit0", "@"))));

    switch_to({"de"});
    EXPECT_EQ(command(labels), "[W][Z][Ö][´][Space]");
    tap({AltRight, KeyE});
    tap({Equal});
    tap({ShiftLeft, KeyA});
    tap({Backquote, KeyO}); // The next key goes down before the dead one is up.
    EXPECT_TRUE(sees(holding("AltRight", "", typed("KeyE", "€")) + typed("Equal", "") +
                     holding("ShiftLeft", " +shift", typed("KeyA", "Á", " +shift")) +
                     holding("Backquote", "", typed("KeyO", "ô"))));

    switch_to({"us", "-variant", "dvorak"});
    EXPECT_EQ(command(labels), "[,][F][S][]][Space]");
    tap({KeyS});
    EXPECT_TRUE(sees(typed("KeyS", "o")));

    switch_to({"ara"});
    tap({KeyB});
    EXPECT_TRUE(sees({"key_down KeyB", "text ل", "text ا", "key_up KeyB"}));

    // The Compose key, and a sequence that leads nowhere.
    switch_to({"us", "-option", "compose:menu"});
    for (const Key key : {ContextMenu, KeyO, KeyC, ContextMenu, KeyO, KeyQ, KeyQ}) {
        tap({key});
    }
    const Words begun = typed("ContextMenu", "") + typed("KeyO", "");
    EXPECT_TRUE(sees(begun + typed("KeyC", "©") + begun + typed("KeyQ", "") + typed("KeyQ", "q")));

    // Two layouts at once, and a key that switches between them.
    switch_to({"us,ru", "-variant", ",", "-option", "grp:sclk_toggle"});
    tap({KeyW});
    tap({ScrollLock});
    tap({KeyW});
    EXPECT_TRUE(sees(typed("KeyW", "w") + typed("ScrollLock", "") + typed("KeyW", "ц")));
    EXPECT_EQ(command(labels), "[Ц][Н][Ж][=][Space]");
}

TEST_P(Keyboard, CapsLockAsControlKeepsItsPlaceAndIsAModifier) {
    set_layout({"us", "-option", "ctrl:nocaps"});
    start();
    forget();
    tap({CapsLock, KeyC});
    EXPECT_TRUE(sees(holding("CapsLock", " +control", typed("KeyC", "", " +control"))));
    tap({CapsLock, ControlLeft});
    EXPECT_TRUE(sees(holding("CapsLock", " +control", typed("ControlLeft", "", " +control"))));

    down(ControlLeft);
    move_to(50, 60);
    EXPECT_TRUE(sees({"key_down ControlLeft +control", "mouse_enter", "mouse_move 50 60 0 0"}));
    up(ControlLeft);
    EXPECT_TRUE(sees({"key_up ControlLeft"}));
}

TEST_P(Keyboard, LosingFocusReleasesEverythingAndAltTabLeavesNothingStuck) {
    start();
    move_to(50, 60);
    forget();
    down(ShiftLeft);
    down(KeyW);
    down(Button::Right);
    EXPECT_TRUE(sees(
        {"key_down ShiftLeft +shift", "key_down KeyW +shift", "text W", "mouse_down right 50 60"}));
    focus(other);
    EXPECT_TRUE(
        sees({"key_up KeyW +shift", "key_up ShiftLeft", "mouse_up right 50 60", "focus_lost"}));
    up(Button::Right);
    focus(window);
    EXPECT_TRUE(sees({"focus_gained"}));
    up(KeyW);
    up(ShiftLeft);
    move_to(-50, -50); // Away from the list of windows that is about to open.
    EXPECT_TRUE(sees({"mouse_leave"}));

    // The window manager has the keyboard from the Tab on, so the game never sees Alt go up.
    const auto begin_alt_tab = [&] {
        down(AltLeft);
        EXPECT_TRUE(sees({"key_down AltLeft +alt"}));
        tap({Tab});
        EXPECT_TRUE(eventually([&] { return keyboard_is_grabbed(); }));
    };
    begin_alt_tab();
    tap({Escape});
    EXPECT_TRUE(eventually([&] { return !keyboard_is_grabbed(); }));
    up(AltLeft);
    EXPECT_TRUE(sees({"key_up AltLeft"}));

    begin_alt_tab();
    tap({Tab}); // Back to where it began.
    up(AltLeft);
    EXPECT_TRUE(sees({"key_up AltLeft"}));

    begin_alt_tab();
    up(AltLeft);
    EXPECT_TRUE(sees({"key_up AltLeft", "focus_lost"}));
    focus(window);
    EXPECT_TRUE(sees({"focus_gained"}));
    tap({KeyA});
    EXPECT_TRUE(sees(typed("KeyA", "a")));
}

class Mouse : public Desk {
protected:
    void start_at(int x, int y) {
        start();
        move_to(x, y);
        ASSERT_TRUE(game->says("mouse_move"));
        forget();
    }
};

TEST_P(Mouse, MovesButtonsWheelAndDrags) {
    start();
    forget();
    move_to(50, 50);
    EXPECT_TRUE(sees({"mouse_enter", "mouse_move 50 50 0 0"}));
    move_to(60, 55);
    move_to(60, 55);
    move_to(399, 299);
    move_to(0, 0);
    EXPECT_TRUE(
        sees({"mouse_move 60 55 10 5", "mouse_move 399 299 339 244", "mouse_move 0 0 -399 -299"}));
    move_to(500, 100);
    EXPECT_TRUE(sees({"mouse_leave"}));
    move_to(20, 30);
    EXPECT_TRUE(sees({"mouse_enter", "mouse_move 20 30 20 30"}));

    for (const auto& [button, name] : {std::pair<Button, std::string>{Button::Left, "left"},
                                       {Button::Middle, "middle"},
                                       {Button::Right, "right"},
                                       {Button::Back, "back"},
                                       {Button::Forward, "forward"}}) {
        click(button);
        EXPECT_TRUE(sees({"mouse_down " + name + " 20 30", "mouse_up " + name + " 20 30"}));
    }
    for (const Button notch : {Button::Up, Button::Down, Button::WheelRight, Button::WheelLeft}) {
        click(notch);
    }
    EXPECT_TRUE(sees({"wheel 0 1", "wheel 0 -1", "wheel 1 0", "wheel -1 0"}));

    down(Button::Left);
    EXPECT_TRUE(sees({"mouse_down left 20 30"}));
    move_to(500, 400);
    EXPECT_TRUE(sees({"mouse_move 500 400 480 370"}));
    move_to(100, 100);
    EXPECT_TRUE(sees({"mouse_move 100 100 -400 -300"}));
    move_to(-30, -40);
    EXPECT_TRUE(sees({"mouse_move -30 -40 -130 -140"}));
    up(Button::Left);
    EXPECT_TRUE(sees({"mouse_up left -30 -40", "mouse_leave"}));

    // The click that focuses the window counts.
    focus(other);
    EXPECT_TRUE(sees({"focus_lost"}));
    move_to(20, 30);
    EXPECT_TRUE(sees({"mouse_enter", "mouse_move 20 30 50 70"}));
    down(Button::Left);
    EXPECT_THAT(next(2), testing::UnorderedElementsAre("focus_gained", "mouse_down left 20 30"));
    move_to(450, 30);
    EXPECT_TRUE(sees({"mouse_move 450 30 430 0"}));
    up(Button::Left);
    EXPECT_TRUE(sees({"mouse_up left 450 30", "mouse_leave"}));
}

TEST_P(Mouse, APointerOverTheWindowAtStartIsAnnounced) {
    move_by(845, -445);
    start();
    const auto [x, y] = pointer();
    EXPECT_THAT(next(3), testing::UnorderedElementsAre("focus_gained", "mouse_enter",
                                                       "mouse_move " + std::to_string(x) + " " +
                                                           std::to_string(y) + " 0 0"));
}

TEST_P(Mouse, AHiddenCursorMovesAndACapturedOneGivesOnlyDistances) {
    start_at(50, 60);
    EXPECT_TRUE(cursor_shows());
    command("cursor hidden");
    EXPECT_TRUE(eventually([&] { return !cursor_shows(); }));
    move_to(70, 80);
    EXPECT_TRUE(sees({"mouse_move 70 80 20 20"}));

    command("cursor captured");
    EXPECT_FALSE(cursor_shows());
    move_by(3, -4);
    move_by(3, -4);
    EXPECT_TRUE(sees({"mouse_move 70 80 3 -4 captured", "mouse_move 70 80 3 -4 captured"}));
    click(Button::Left);
    click(Button::Up);
    EXPECT_TRUE(
        sees({"mouse_down left 70 80 captured", "mouse_up left 70 80 captured", "wheel 0 1"}));
    move_by(900, 0);
    move_by(900, 1);
    EXPECT_TRUE(sees({"mouse_move 70 80 900 0 captured", "mouse_move 70 80 900 1 captured"}));
    EXPECT_LT(pointer().first, 400);

    command("cursor visible");
    EXPECT_EQ(pointer(), std::pair(70, 80));
    EXPECT_TRUE(eventually([&] { return cursor_shows(); }));
    move_to(71, 80);
    move_to(70, 80);
    EXPECT_TRUE(sees({"mouse_move 71 80 1 0", "mouse_move 70 80 -1 0"}));
}

TEST_P(Mouse, CaptureLastsThroughADragAndWaitsWhileFocusIsAway) {
    start_at(50, 60);
    down(Button::Right);
    EXPECT_TRUE(sees({"mouse_down right 50 60"}));
    command("cursor captured");
    move_by(-500, 7);
    EXPECT_TRUE(sees({"mouse_move 50 60 -500 7 captured"}));
    command("cursor visible");
    move_to(450, 60);
    EXPECT_TRUE(sees({"mouse_move 450 60 400 0"}));
    up(Button::Right);
    EXPECT_TRUE(sees({"mouse_up right 450 60", "mouse_leave"}));

    // From outside the window.
    command("cursor captured");
    EXPECT_TRUE(sees({"mouse_enter"}));
    focus(other);
    EXPECT_TRUE(sees({"focus_lost", "mouse_leave"}));
    move_by(30, 0);
    EXPECT_EQ(pointer(), std::pair(480, 60));
    focus(window);
    EXPECT_TRUE(sees({"focus_gained", "mouse_enter"}));
    move_by(5, 5);
    EXPECT_TRUE(sees({"mouse_move 450 60 5 5 captured"}));
    command("cursor visible");
    EXPECT_TRUE(sees({"mouse_leave"}));
    EXPECT_EQ(pointer(), std::pair(450, 60));
}

INSTANTIATE_TEST_SUITE_P(Windows, Keyboard, testing::ValuesIn(window_libraries), named_after_it);
INSTANTIATE_TEST_SUITE_P(Windows, Mouse, testing::ValuesIn(window_libraries), named_after_it);

} // namespace
} // namespace tenon::test
