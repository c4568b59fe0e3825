#include "support/stage.hpp"

#include <tenon/kit/scenes.hpp>

namespace tenon::test {
namespace {

struct Day : Scene {
    int presses = 0;
    void on_event(Event& event) override { presses += event.is<KeyDown>() ? 1 : 0; }
    void draw(Canvas& canvas) const override { canvas.clear({200, 0, 0}); }
};

struct Loading : Scene {
    int steps = 0;
    void update(Tick& /*tick*/) override { ++steps; }
    void draw(Canvas& canvas) const override { canvas.clear({0, 200, 0}); }
    void draw_waiting(Canvas& canvas) const override { canvas.rect({32, 32, 8, 8}, {0, 0, 200}); }
    [[nodiscard]] bool ready() const override { return steps >= 50; }
};

TEST(Fade, TellsOfEachStageChangesScenesInTheDarkAndWaitsForThem) {
    SceneGame<Day, Loading> game;
    Stage stage(game, {"backends.renderer=gl", "loop.tick_rate=100"});
    Words told;
    const Bus bus = stage.now().host.bus();
    bus.subscribe<FadeBegan>([&](auto) { told.emplace_back("began"); });
    bus.subscribe<FadeDark>([&](auto) { told.emplace_back("dark"); });
    bus.subscribe<FadeFinished>([&](auto) { told.emplace_back("finished"); });
    const auto colour = [&] { return stage.frame().at(0, 0); };

    game.scenes.fade({.seconds = 0.2F});
    game.scenes.switch_to<Loading>();
    stage.send(KeyDown{Key::Space});
    stage.tick(10);
    EXPECT_NEAR(colour().r, 100, 2);
    EXPECT_EQ(told, Words{"began"});
    EXPECT_EQ(game.scenes.find<Day>()->presses, 0);

    while (game.scenes.find<Loading>() == nullptr) {
        stage.tick();
    }
    EXPECT_EQ(told, (Words{"began", "dark"}));
    stage.tick(49);
    EXPECT_EQ(colour(), Rgba{});
    EXPECT_EQ(stage.frame().at(36, 36), (Rgba{0, 0, 200}));
    stage.tick(11);
    EXPECT_NEAR(colour().g, 100, 2);
    stage.tick(11);
    EXPECT_EQ(stage.frame().count({0, 200, 0}), 64U * 64);
    EXPECT_EQ(told, (Words{"began", "dark", "finished"}));
}

TEST(Fade, ClearingTakesEvenAScenePushedInTheSameTick) {
    SceneGame<Day, Loading> game;
    Stage stage(game);
    game.scenes.push<Day>();
    game.scenes.clear();
    game.scenes.push<Loading>();
    stage.tick();
    EXPECT_EQ(game.scenes.size(), 1U);
    EXPECT_NE(game.scenes.find<Loading>(), nullptr);
}

} // namespace
} // namespace tenon::test
