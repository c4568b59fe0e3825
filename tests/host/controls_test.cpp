// Polled state and actions, as a game sees them.

#include "core/loop/clock.hpp"
#include "support/stage.hpp"

#include <rapidcheck.h>

namespace tenon::test {
namespace {

class Polling : public testing::Test {
protected:
    template <class... Events> void after(const Events&... events) {
        stage.send(events...);
        stage.tick();
    }

    Script game;
    Stage stage{game,
                {"actions.fire=['Space', 'mouse:left', 'pad:south']", "actions.second='pad1:south'",
                 "actions.gas={bindings='pad:right_trigger', dead_zone=0.5}"}};
    Input input = stage.now().input;
};

TEST_F(Polling, AKeyIsPressedThenHeldThenReleased) {
    const auto state = [&] {
        return std::array{input.pressed(Key::KeyQ), input.held(Key::KeyQ),
                          input.released(Key::KeyQ)};
    };
    after(KeyDown{Key::KeyQ});
    EXPECT_EQ(state(), (std::array{true, true, false}));
    after(KeyDown{Key::KeyQ});
    EXPECT_EQ(state(), (std::array{false, true, false}));
    after(KeyUp{Key::KeyQ});
    EXPECT_EQ(state(), (std::array{false, false, true}));
    after();
    EXPECT_EQ(state(), (std::array{false, false, false}));
}

TEST_F(Polling, ATapIsSeenInExactlyOneTickWhateverTheFrames) {
    std::array<int, 2> seen{};
    game.updating = [&](Tick& tick) {
        seen[0] += tick.input.pressed(Key::Space) ? 1 : 0;
        seen[1] += tick.input.pressed("fire") ? 1 : 0;
    };
    EXPECT_TRUE(rc::check([&] {
        seen = {};
        host::TickClock clock(60, {});
        host::Clock::time_point now;
        const int down = *rc::gen::inRange(0, 20);
        const int up = down + *rc::gen::inRange(0, 3);
        for (int frame = 0; frame < 45; ++frame) {
            if (frame == down) {
                stage.send(KeyDown{Key::Space});
            }
            if (frame == up) {
                stage.send(KeyUp{Key::Space});
            }
            now += std::chrono::milliseconds(*rc::gen::element(1, 4, 16, 90));
            stage.tick(int(clock.take_due(now, {})));
        }
        RC_ASSERT(seen == (std::array{1, 1}));
    }));
}

TEST_F(Polling, ThePointerAndWheelAreSummedOverATick) {
    after(MouseMove{{10, 10}}, MouseMove{{13, 9}}, MouseMove{{20, 5}}, Wheel{{0, 1}},
          Wheel{{0, 0.5F}});
    EXPECT_EQ(input.pointer(), (Vec2{20, 5}));
    EXPECT_EQ(input.pointer_delta(), (Vec2{10, -5}));
    EXPECT_EQ(input.wheel(), (Vec2{0, 1.5F}));
    after();
    EXPECT_EQ(input.wheel(), Vec2{});
}

TEST(LogicalSize, TheFrameIsFittedIntoTheWindowAndThePointerFollows) {
    Script game;
    game.drawing = [](Canvas& canvas) { canvas.rect(Rect::at({}, canvas.size()), {255, 0, 0}); };
    Stage stage(game,
                {"backends.renderer=gl", "window.logical_width=16", "window.logical_height=8"});
    stage.send(MouseMove{{8, 20}});
    stage.tick();
    EXPECT_EQ(stage.now().size, (Vec2{16, 8}));
    EXPECT_EQ(stage.now().input.pointer(), (Vec2{2, 1}));
    EXPECT_EQ(stage.frame(), Pixels(64, 64, [](int /*x*/, int y) {
                  return Rgba{uint8_t(y >= 16 && y < 48 ? 255 : 0)};
              }));

    stage.now().host.display().set_logical_size(0, 0);
    stage.tick();
    EXPECT_EQ(stage.now().size, (Vec2{64, 64}));
}

TEST_F(Polling, ASticksDeadZoneIsRoundAndKeepsItsDirection) {
    after(GamepadAxis{0, PadAxis::LeftX, 0.1F}, GamepadAxis{0, PadAxis::LeftY, 0.1F});
    EXPECT_EQ(input.pad().left_stick(), Vec2{});
    after(GamepadAxis{0, PadAxis::LeftX, 0.36F}, GamepadAxis{0, PadAxis::LeftY, 0.48F});
    EXPECT_NEAR(input.pad().left_stick().x, 0.3F, 1e-6);
    EXPECT_NEAR(input.pad().left_stick().y, 0.4F, 1e-6);
}

TEST_F(Polling, AnActionIsHeldWhileAnyOfItsBindingsIs) {
    after(KeyDown{Key::Space}, GamepadDown{3, PadButton::South});
    EXPECT_FALSE(input.held("second"));
    after(KeyUp{Key::Space});
    EXPECT_TRUE(input.held("fire"));
    after(GamepadDisconnected{3});
    EXPECT_TRUE(input.released("fire"));
}

TEST_F(Polling, AnAxisDrivesAnActionBeyondItsDeadZone) {
    after(GamepadAxis{0, PadAxis::RightTrigger, 0.4F}, GamepadAxis{0, PadAxis::LeftX, -0.6F});
    EXPECT_FALSE(input.held("gas"));
    EXPECT_NEAR(input.axis("left", "right"), -0.5F, 1e-6);
    after(GamepadAxis{0, PadAxis::RightTrigger, 0.75F});
    EXPECT_EQ(input.value("gas"), 0.5F);
}

TEST_F(Polling, AHandledPressReachesNothingAndAHandledReleaseStillLetsGo) {
    after(MouseDown{MouseButton::Left});
    game.handling = [](Event& event) { event.handled = true; };
    after(MouseUp{MouseButton::Left}, KeyDown{Key::Space});
    EXPECT_FALSE(input.held("fire"));
    EXPECT_FALSE(input.held(Key::Space));
    game.handling = [](Event&) {};
    after(KeyDown{Key::Space});
    EXPECT_FALSE(input.held("fire"));
}

TEST_F(Polling, RebindingTakesEffectAndLeavesNothingStuck) {
    after(KeyDown{Key::Space});
    const KeyDown chosen{Key::KeyF};
    input.bind("fire", {input.binding_for(wrap(chosen)).value()});
    EXPECT_FALSE(input.held("fire"));
    after(chosen);
    EXPECT_TRUE(input.pressed("fire"));

    for (const Words& pair : {Words{"Esc", "Escape"},
                              {"left", "ArrowLeft"},
                              {"1", "Digit1"},
                              {"W", "KeyW"},
                              {"Return", "Enter"}}) {
        EXPECT_TRUE(fails([&] { input.bind("fire", {"Tab", pair[0]}); }, {"mean \"" + pair[1]}));
    }
    EXPECT_EQ(input.bindings("fire"), Words{"KeyF"});
}

TEST_F(Polling, AnUnknownActionIsNamedWithTheNearest) {
    game.updating = [](Tick& tick) { std::ignore = tick.input.held("fier"); };
    EXPECT_TRUE(fails([&] { stage.tick(); }, {"\"fier\"", "Did you mean \"fire\"?", "[actions]"}));
}

TEST_F(Polling, LabelsFollowTheLayout) {
    EXPECT_EQ(input.key_label(Key::KeyW), "W");
    after(KeyMeaning{Key::KeyW, {}, U'ц'});
    EXPECT_EQ(input.key_label(Key::KeyW), "Ц");
    EXPECT_EQ(input.key_label(Key::Space), "Space");
}

} // namespace
} // namespace tenon::test
