#include "core/engine.hpp"
#include "support/stage.hpp"

#include <tenon/kit/menu_scene.hpp>

#include <rapidcheck.h>

namespace tenon::test {
namespace {

struct World : Scene {
    bool running = false;
    void update(Tick& tick) override { running = tick.input.held("right"); }
};

struct Freeze : Scene {
    [[nodiscard]] Blocks blocks() const override { return {.update = true}; }
};

struct Form : MenuScene {
    int presses = 0;
    bool on = false;
    float level = 0.5F;
    int colour = 0;
    int selected = 0;
    int chosen = -1;
    std::string name;
    bool named = false;
    bool open = false;
    int twins = 0;
    std::string heading = "Form";
    Words pressed;
    Words items = Words(1000, "item");

    void note(Menu& menu, const char* label) {
        if (menu.button(label)) {
            pressed.emplace_back(label);
        }
    }

    void build(Menu& menu) override {
        menu.title(heading);
        presses += menu.button("Press") ? 1 : 0;
        menu.toggle("On", on);
        menu.slider("Level", level);
        menu.choice("Colour", colour, {"red", "green", "blue"});
        named |= menu.text_field("Name", name, 5);
        menu.binding("Jump", "jump");
        chosen = menu.list("Items", selected, items, 3) ? selected : chosen;
        menu.row([&] {
            for (const char* label : {"Left", "Right"}) {
                note(menu, label);
            }
        });
        menu.panel("more", open, [&] { note(menu, "Hidden"); });
        for (int twin = 0; twin < twins; ++twin) {
            chosen = menu.button("Twin") ? twin : chosen;
        }
        if (menu.cancelled()) {
            scenes().pop();
        }
    }
};

class InAMenu : public testing::Test {
protected:
    InAMenu() { stage.tick(); }

    void keys(std::initializer_list<Key> all) {
        for (const Key key : all) {
            stage.send(KeyDown{key}, KeyUp{key});
        }
        stage.tick();
    }

    void pad(std::initializer_list<PadButton> all) {
        for (const PadButton button : all) {
            stage.send(GamepadDown{0, button}, GamepadUp{0, button});
            stage.tick();
        }
    }

    void click(Vec2 at) {
        stage.send(MouseMove{at}, MouseDown{MouseButton::Left, false, at},
                   MouseUp{MouseButton::Left, false, at});
        stage.tick();
    }

    [[nodiscard]] Rect area(const char* label) const { return form.menu().area_of(label); }
    void click(const char* label) { click(area(label).centre()); }

    SceneGame<World, Form, Freeze> game;
    Stage stage{
        game,
        {"window.width=800", "window.height=800", "actions.jump=['Space', 'KeyW', 'pad:north']"}};
    Form& form = game.scenes.push<Form>();
};

using enum Key;
using enum PadButton;

TEST_F(InAMenu, TheKeyboardWorksEveryControlEvenWithinOneTick) {
    keys({Enter, Enter});
    keys({ArrowDown, Space, ArrowDown, ArrowRight, ArrowRight, Tab, ArrowLeft});
    EXPECT_EQ(std::tuple(form.presses, form.on, form.level, form.colour),
              std::tuple(1, true, 0.6F, 2));
    keys({Tab, Tab, Tab, ArrowDown, ArrowDown, PageDown, Enter});
    EXPECT_EQ(form.chosen, 5);
    keys({End, ArrowDown, ArrowRight, Enter});
    keys({ArrowDown, Enter});
    EXPECT_EQ(std::pair(form.pressed, form.presses), std::pair(Words{"Right"}, 2));
}

TEST_F(InAMenu, ControlsWithOneLabelGoByTheirOrder) {
    form.twins = 300;
    keys({ArrowUp, ArrowUp, Enter});
    EXPECT_EQ(form.chosen, 298);
}

TEST_F(InAMenu, TheMouseClicksDragsAndScrolls) {
    click("On");
    click("Left");
    EXPECT_EQ(std::pair(form.on, form.pressed), std::pair(true, Words{"Left"}));

    stage.send(MouseDown{MouseButton::Left, false, area("Press").centre()},
               MouseUp{MouseButton::Left, false, {1, 1}});
    stage.send(MouseDown{MouseButton::Left, false, area("Level").centre() + Vec2{50, 0}},
               MouseMove{{799, 0}}, MouseUp{MouseButton::Left, false, {799, 0}}, MouseMove{{0, 0}});
    stage.send(MouseMove{area("Items").centre()}, Wheel{{0, -10}});
    stage.tick();
    EXPECT_EQ(std::pair(form.presses, form.level), std::pair(0, 1.0F));
    click("Items");
    EXPECT_EQ(std::pair(form.selected, form.chosen), std::pair(11, -1));
    click("Items");
    EXPECT_EQ(form.chosen, 11);
}

TEST_F(InAMenu, AGamepadMovesRepeatsChoosesAndSpells) {
    pad({DpadDown, South, DpadDown});
    stage.send(GamepadAxis{0, PadAxis::LeftX, -1});
    stage.tick(120);
    stage.send(GamepadAxis{0, PadAxis::LeftX, 0});
    EXPECT_EQ(std::pair(form.on, form.level), std::pair(true, 0.0F));
    pad({DpadDown, DpadDown, South, DpadUp, DpadUp, DpadRight, DpadUp, South});
    EXPECT_EQ(std::pair(form.name, form.named), std::pair(std::string("BA"), true));
}

TEST_F(InAMenu, ATextFieldEditsWholeCharactersUpToItsLength) {
    click("Name");
    stage.send(Text{U'ж'}, Text{U'a'}, KeyDown{Space}, Text{U' '}, Text{U'世'});
    keys({ArrowLeft, Backspace, Home, Delete});
    EXPECT_EQ(std::pair(form.name, form.named), std::pair(std::string("a世"), false));
    stage.now().host.display().set_clipboard("éééééé\nb");
    keys({End});
    stage.send(KeyDown{ControlLeft}, KeyDown{KeyV});
    stage.tick(2);
    EXPECT_EQ(form.name, "a世ééé");
}

TEST_F(InAMenu, ABindingFieldReplacesTheFirstOfItsKindAndEscapeBacksOut) {
    const auto bindings = [&] { return stage.now().input.bindings("jump"); };
    click("Jump");
    keys({Enter});
    EXPECT_EQ(bindings(), (Words{"Enter", "KeyW", "pad:north"}));
    pad({South, East});
    click("Jump");
    keys({Escape});
    EXPECT_EQ(bindings(), (Words{"Enter", "KeyW", "pad:east"}));
    EXPECT_EQ(game.scenes.size(), 2U);
    stage.now().input.reset_bindings();
    EXPECT_EQ(bindings(), (Words{"Space", "KeyW", "pad:north"}));
}

TEST_F(InAMenu, APanelSlidesOpenAndIsDeadWhileItCloses) {
    EXPECT_EQ(area("Hidden"), Rect{});
    form.open = true;
    stage.tick(6);
    const float half_way = area("more").height;
    stage.tick(10);
    EXPECT_NEAR(half_way, area("more").height / 2, 1);
    click("Hidden");
    form.open = false;
    click("Hidden");
    EXPECT_EQ(form.pressed, Words{"Hidden"});
}

TEST_F(InAMenu, ItIsLaidOutAgainOnResizeAndScrollsToItsFocus) {
    EXPECT_EQ(area("Press").centre().x, 400);
    stage.send(Resized{300, 200});
    keys({ArrowUp});
    EXPECT_EQ(area("Press").centre().x, 150);
    EXPECT_LT(area("Press").width, 300);
    EXPECT_TRUE((Rect{0, 0, 300, 200}).contains(area("Left").centre()));
}

TEST_F(InAMenu, ItIsLaidOutAgainWhenATextOrItsSizeChanges) {
    const Rect short_one = area("Form");
    form.heading = "A very much longer form";
    stage.tick();
    const Rect long_one = area("A very much longer form");
    EXPECT_GT(long_one.width, short_one.width);
    form.menu().theme().title_size = 10;
    stage.tick();
    EXPECT_EQ(area("A very much longer form").width, short_one.width);
    EXPECT_LT(area("A very much longer form").height, long_one.height);
}

TEST_F(InAMenu, WhatIsPressedWhileItStandsStillDoesNothingLater) {
    game.scenes.push<Freeze>();
    stage.tick();
    keys({Enter});
    game.scenes.pop();
    stage.tick(2);
    EXPECT_EQ(form.presses, 0);
}

TEST_F(InAMenu, ItTakesNoChoiceWhileItIsAboutToBeLeft) {
    game.scenes.pop();
    keys({Escape});
    EXPECT_NE(game.scenes.find<World>(), nullptr);
    EXPECT_EQ(game.scenes.size(), 1U);
}

TEST_F(InAMenu, ItTakesTheInputAndTheCursorAndGivesBothBack) {
    const auto cursor_request = [&] { return stage.engine().requests.take().release_cursor; };
    EXPECT_EQ(cursor_request(), true);
    stage.send(KeyDown{KeyD});
    stage.tick();
    EXPECT_FALSE(game.scenes.find<World>()->running);
    keys({Escape});
    EXPECT_EQ(cursor_request(), false);
    stage.tick();
    EXPECT_TRUE(game.scenes.find<World>()->running);
}

TEST_F(InAMenu, AnyInputLeavesItsValuesInRange) {
    EXPECT_TRUE(rc::check([&] {
        const auto coordinate = rc::gen::resize(100, rc::gen::inRange(100, 700));
        for (int left = 10; left > 0; --left) {
            const Vec2 at{float(*coordinate), float(*coordinate)};
            const Key key = *rc::gen::element(ArrowUp, ArrowDown, ArrowLeft, ArrowRight, Tab, Enter,
                                              Backspace, End);
            switch (*coordinate % 6) {
            case 0: stage.send(MouseMove{at}, Wheel{{0, at.x - 400}}); break;
            case 1: stage.send(MouseDown{MouseButton::Left, false, at}); break;
            case 2: stage.send(MouseUp{MouseButton::Left, false, at}); break;
            case 3: stage.send(Text{U'é'}); break;
            default: stage.send(KeyDown{key}, KeyUp{key});
            }
        }
        form.open = *rc::gen::arbitrary<bool>();
        form.items.resize(*rc::gen::inRange(0, 9));
        stage.tick();
        RC_ASSERT(form.level >= 0.0F && form.level <= 1.0F && form.colour >= 0 && form.colour < 3);
        RC_ASSERT(form.selected >= 0 && form.selected < std::max<int>(form.items.size(), 1));
        RC_ASSERT(form.name.size() <= 10U && form.name.size() % 2 == 0U);
    }));
}

} // namespace
} // namespace tenon::test
