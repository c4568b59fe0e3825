#include "core/engine.hpp"
#include "support/stage.hpp"

#include <tenon/kit/scenes.hpp>

#include <rapidcheck.h>

#include <algorithm>

namespace tenon::test {
namespace {

/// Notes each call, and handles the presses of one key.
struct Probe : Scene {
    std::string label;
    Blocks blocking;
    Key taken = Key::Unknown;
    Words* calls = nullptr;

    Probe() = default;
    Probe(Words& log, std::string text, Blocks ways = {}, Key key = Key::Unknown)
        : label(std::move(text)), blocking(ways), taken(key), calls(&log) {}

    void on_event(Event& event) override {
        event.dispatch<KeyDown>([&](const KeyDown& down) {
            calls->push_back(label + (down.repeat ? " repeat" : " down"));
            return down.key == taken;
        });
        event.dispatch<KeyUp>([&](const KeyUp&) { calls->push_back(label + " up"); });
    }
    void update(Tick& tick) override {
        calls->push_back(label + (tick.input.held("right") ? " runs" : " waits"));
    }
    void draw(Canvas& /*canvas*/) const override { calls->push_back(label + " draws"); }
    [[nodiscard]] Blocks blocks() const override { return blocking; }
};

class Stacked : public testing::Test {
protected:
    Stacked() {
        game.handling = [&](Event& event) { scenes.on_event(event); };
        game.updating = [&](Tick& tick) { scenes.update(tick); };
        game.drawing = [&](Canvas& canvas) { scenes.draw(canvas); };
        scenes.push<Probe>(calls, "world");
    }

    /// The calls of one tick, after any changes to the stack have applied.
    template <class... Events> Words tick_with(const Events&... events) {
        Tick now = stage.now();
        scenes.apply(now);
        calls.clear();
        stage.send(events...);
        stage.tick();
        return calls;
    }

    Words calls;
    Scenes scenes = Scenes::of<Probe>();
    Script game;
    Stage stage{game, {"backends.renderer=gl"}};
};

TEST_F(Stacked, EventsGoDownAndUpdatesAndDrawingGoUp) {
    scenes.push<Probe>(calls, "hud");
    EXPECT_EQ(tick_with(KeyDown{Key::KeyD}),
              (Words{"hud down", "world down", "world runs", "hud runs"}));
    calls.clear();
    stage.frame();
    EXPECT_EQ(calls, (Words{"world draws", "hud draws"}));
}

TEST_F(Stacked, AHandledPressReachesNoLowerSceneAndNoAction) {
    scenes.push<Probe>(calls, "hud", Blocks{}, Key::KeyD);
    EXPECT_EQ(tick_with(KeyDown{Key::KeyD}), (Words{"hud down", "world waits", "hud waits"}));
    EXPECT_EQ(tick_with(KeyUp{Key::KeyD}), (Words{"hud up", "world waits", "hud waits"}));
}

TEST_F(Stacked, ASceneBlocksWhatItSays) {
    scenes.push<Probe>(calls, "menu", Blocks{.input = true});
    EXPECT_EQ(tick_with(KeyDown{Key::KeyD}), (Words{"menu down", "world waits", "menu runs"}));
    scenes.switch_to<Probe>(calls, "pause", Blocks{.update = true, .draw = true});
    EXPECT_EQ(tick_with(), Words{"pause runs"});
    stage.frame();
    EXPECT_EQ(calls, (Words{"pause runs", "pause draws"}));
}

TEST_F(Stacked, ChangesWaitForTheEndOfTheTick) {
    tick_with();
    calls.clear();
    scenes.switch_to<Probe>(calls, "next");
    stage.tick(2);
    EXPECT_EQ(calls, (Words{"world waits", "next waits"}));
}

TEST_F(Stacked, ClearingInEachTickOfALongFadeLeavesJustTheLastScene) {
    tick_with();
    scenes.fade({.seconds = 1});
    for (int tick = 0; tick < 59; ++tick) {
        scenes.clear();
        scenes.push<Probe>(calls, "try " + std::to_string(tick));
        stage.tick();
    }
    EXPECT_EQ(tick_with(), Words{"try 58 waits"});
}

TEST_F(Stacked, PoppingTheLastSceneQuits) {
    tick_with();
    EXPECT_FALSE(stage.engine().quit);
    scenes.pop();
    stage.tick();
    EXPECT_TRUE(stage.engine().quit);
}

TEST_F(Stacked, NothingSticksHoweverScenesComeAndGoWhileAKeyIsHeld) {
    EXPECT_TRUE(rc::check([&] {
        int held = 0;
        const auto follow = [&](const Words& heard) {
            held += std::ranges::count(heard, "world down") - std::ranges::count(heard, "world up");
            RC_ASSERT(held == 0 || held == 1);
        };
        for (const int move : *rc::gen::container<std::vector<int>>(rc::gen::element(0, 1, 2, 3))) {
            if (move < 2) {
                follow(move == 0 ? tick_with(KeyDown{Key::KeyD}) : tick_with(KeyUp{Key::KeyD}));
            } else if (move == 2) {
                scenes.push<Probe>(calls, "menu", Blocks{.input = *rc::gen::arbitrary<bool>()},
                                   *rc::gen::element(Key::KeyD, Key::Unknown));
            } else if (tick_with(); scenes.size() > 1) {
                scenes.pop();
            }
        }
        follow(tick_with(KeyUp{Key::KeyD}));
        RC_ASSERT(held == 0);
        RC_ASSERT(!stage.now().input.held("right"));
        for (size_t above = scenes.size() - 1; above > 0; --above) {
            scenes.pop();
        }
    }));
}

} // namespace
} // namespace tenon::test
