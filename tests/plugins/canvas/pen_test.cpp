#include "easel.hpp"

namespace tenon::test {
namespace {

/// Sprites, shapes and text, under each part of the pen.
void draw_medley(Canvas& canvas, Image image, Dice dice) {
    for (int i = 0; i < 400; ++i) {
        const auto scope = canvas.scope();
        const Vec2 at{float(dice.below(300) - 100), std::floor(float(i) / 2) - 70};
        canvas.z(float(dice.below(3)));
        canvas.blend(i % 50 == 0 ? Blend::Add : Blend::Alpha);
        switch (dice.below(4)) {
        case 0: canvas.image(image, at, {.tint = dice.color()}); break;
        case 1: canvas.circle(at, 9, dice.color()); break;
        case 2: canvas.line(at, at + Vec2{30, 20}, dice.color(), {.width = 3}); break;
        default: canvas.text("Ab", at, {.color = dice.color()});
        }
    }
}

TEST(Pen, BlendsByEachModesFormula) {
    Easel easel;
    const auto blended = [&](Blend mode) {
        return easel
            .draw([&](Canvas& canvas) {
                canvas.clear({200, 100, 40});
                canvas.blend(mode);
                canvas.rect({0, 0, 8, 8}, {250, 50, 150, 102});
            })
            .at(4, 4);
    };
    // The source is 40% opaque.
    EXPECT_TRUE(near(blended(Blend::Alpha), {220, 80, 84}));
    EXPECT_TRUE(near(blended(Blend::Add), {255, 120, 100}));
    EXPECT_TRUE(near(blended(Blend::Multiply), {198, 68, 33}));
}

TEST(Pen, TransformsAndClipsNestAndEndWithTheirScope) {
    Easel easel;
    EXPECT_EQ(inked(easel.draw([](Canvas& canvas) {
                  canvas.translate({40, 10});
                  canvas.rotate(1.5707964F);
                  canvas.scale({2, 3});
                  canvas.rect({1, 2, 10, 5}, red);
              })),
              (Rect{19, 12, 15, 20}));

    const Pixels seen = easel.draw([](Canvas& canvas) {
        {
            const auto scope = canvas.scope();
            canvas.clip({10, 5, 30, 30});
            canvas.scale(2);
            canvas.clip({10, 10, 99, 99});
            canvas.rect({0, 0, 64, 64}, red);
            canvas.clip({0, 0, 1, 1});
            canvas.rect({0, 0, 64, 64}, blue);
        }
        canvas.rect({0, 0, 2, 2}, green);
    });
    EXPECT_EQ(seen.count({255, 0, 0}), 20U * 15);
    EXPECT_TRUE(near(seen.at(20, 20), red));
    EXPECT_EQ(seen.count({0, 0, 255}), 0U);
    EXPECT_EQ(seen.count({0, 255, 0}), 4U);
}

TEST(Pen, OrdersByZThenByTimeAndJoinsTheRunsIntoOneCall) {
    Easel easel;
    const Image image = easel.square(12, white);
    struct Thing {
        Vec2 at;
        float z;
        Color color;
    };
    Dice dice;
    std::vector<Thing> things(150);
    for (Thing& thing : things) {
        thing = {{float(dice.below(56)), float(dice.below(56))},
                 float(dice.below(20) - 10),
                 dice.color()};
    }
    const Pixels layered = easel.draw([&](Canvas& canvas) {
        for (const Thing& thing : things) {
            canvas.z(thing.z);
            canvas.image(image, thing.at, {.tint = thing.color});
        }
    });
    EXPECT_EQ(easel.draw_calls, 1U);
    std::ranges::stable_sort(things, {}, &Thing::z);
    EXPECT_EQ(layered, easel.draw([&](Canvas& canvas) {
        for (const Thing& thing : things) {
            canvas.image(image, thing.at, {.tint = thing.color});
        }
    }));
}

TEST(Pen, OrdersThousandsByAnyZWithinEachPass) {
    Easel easel;
    const Image dot = easel.square(2, white);
    const std::array orders{-1e30F, -2.5F, -1e-30F, -0.0F, 0.0F, 1e-30F, 0.5F, 7.0F, INFINITY};
    struct Thing {
        bool overlaid;
        float z;
        Vec2 at;
        Color color;
    };
    Dice dice;
    std::vector<Thing> things(6000);
    for (Thing& thing : things) {
        thing = {dice.below(9) == 0,
                 orders[dice.below(orders.size())],
                 {float(dice.below(63)), float(dice.below(63))},
                 dice.color()};
    }
    const Pixels layered = easel.draw([&](Canvas& canvas) {
        for (const Thing& thing : things) {
            const auto scope = canvas.scope();
            canvas.z(thing.z);
            if (thing.overlaid) {
                canvas.overlay();
            }
            canvas.image(dot, thing.at, {.tint = thing.color});
        }
    });
    std::ranges::stable_sort(things, {},
                             [](const Thing& thing) { return std::pair(thing.overlaid, thing.z); });
    EXPECT_EQ(layered, easel.draw([&](Canvas& canvas) {
        for (const Thing& thing : things) {
            canvas.image(dot, thing.at, {.tint = thing.color});
        }
    }));
}

TEST(Pen, ThingsWithTransformsOfTheirOwnShareACallAndLookTheSame) {
    Easel easel({"canvas.filter=linear"});
    const Image image = easel.images.make("dot", 3, 3);
    easel.images.update(image, {1, 1, 1, 1}, std::array{white});
    const auto things = [&](bool apart) {
        return easel.draw([&](Canvas& canvas) {
            Dice dice;
            for (int i = 0; i < 12; ++i) {
                const auto scope = canvas.scope();
                canvas.clip({0, 0, 64, apart ? 64 - 0.01F * float(i) : 64});
                canvas.translate(dice.point(10, 54));
                canvas.rotate(dice.between(-4, 4));
                canvas.scale(dice.between(0.5F, 2));
                canvas.image(image, {2, 3}, {.origin = centre, .scale = {3, 2}, .rotation = 1});
                canvas.rect({-6, 0, 5, 8}, red, {.radius = 2, .outline = 1});
                canvas.polygon({{0, 0}, {8, 1}, {3, 7}}, green);
                canvas.polyline({{0, 0}, {-5, -5}, {4, -7}}, blue, 2);
            }
        });
    };
    const Pixels one_by_one = things(true);
    EXPECT_EQ(easel.draw_calls, 12U);
    EXPECT_TRUE(alike(things(false), one_by_one, 6));
    EXPECT_EQ(easel.draw_calls, 1U);
}

TEST(Pen, ReportsUnbalancedStacksAndDrawingOutsideAFrame) {
    Easel easel({"backends.renderer=null"});
    EXPECT_TRUE(fails([&] { easel.record([](Canvas& canvas) { tenon_pop(canvas.abi()); }); },
                      {"popped more"}));
    EXPECT_TRUE(fails(
        [&] {
            easel.record([](Canvas& canvas) {
                for (int i = 0; i < 2000; ++i) {
                    tenon_push(canvas.abi());
                    canvas.circle({}, 1, red);
                }
            });
        },
        {"1,024 deep"}));
    easel.canvas().rect({}, red);
    EXPECT_TRUE(fails([&] { easel.begin(); }, {"outside its `draw`"}));
    EXPECT_EQ(easel.record([](Canvas& canvas) { canvas.rect({}, red); }).passes[0].run_count, 1U);
}

TEST(Camera, DrawsAPointOfTheWorldWhereItSaysAndMapsItBack) {
    Easel easel;
    const Camera turned{.target = {100, 50}, .anchor = {32, 32}, .zoom = 2, .rotation = 1.5707964F};
    EXPECT_NEAR(turned.to_screen({105, 50}).y, 22, 1e-3);
    Dice dice;
    for (int round = 0; round < 20; ++round) {
        const Camera camera{dice.point(-500, 500), dice.point(0, 64), dice.between(0.2F, 5),
                            dice.between(-7, 7)};
        const Vec2 screen{float(4 + dice.below(56)), float(4 + dice.below(56))};
        const Vec2 world = camera.to_world(screen);
        EXPECT_NEAR(camera.to_screen(world).x, screen.x, 0.01);
        EXPECT_EQ(inked(easel.draw([&](Canvas& canvas) {
                      canvas.camera(camera);
                      canvas.circle(world, 2.7F / camera.zoom, red);
                  })).centre(),
                  screen);
    }
}

TEST(Letterbox, FitsTheFrameCentredBetweenBlackBars) {
    Easel easel;
    easel.size = {16, 8};
    const Drawing drawing = [](Canvas& canvas) {
        canvas.clear(blue);
        canvas.rect({-9, -9, 13, 13}, red);
        canvas.clip({12, 6, 9, 9});
        canvas.rect({0, 0, 99, 99}, green);
    };
    const Pixels wide = easel.draw(drawing);
    EXPECT_EQ(inked(wide), (Rect{0, 16, 64, 32}));
    EXPECT_EQ(wide.count({255, 0, 0}), 16U * 16);
    EXPECT_EQ(wide.count({0, 255, 0}), 16U * 8);
    EXPECT_TRUE(near(wide.at(63, 47), green));
    easel.output = {100, 24};
    EXPECT_EQ(inked(easel.draw(drawing)), (Rect{26, 0, 48, 24}));
}

TEST(Targets, HoldWhatWasDrawnOnThemInAnyCallback) {
    Easel easel;
    const Image target = easel.images.make_target("target", 16, 8);
    easel.images.draw_on(target, [](Canvas& canvas) {
        canvas.clip({0, 0, 16, 3});
        canvas.rect({0, 0, 4, 4}, {255, 0, 0, 128});
    });
    const Pixels first = easel.draw([&](Canvas& canvas) {
        canvas.translate({10, 10});
        canvas.image(target, {});
        easel.images.draw_on(target, [](Canvas& inner) { inner.rect({8, 4, 8, 4}, green); });
        canvas.image(target, {0, 20});
    });
    EXPECT_EQ(first.count({128, 0, 0}), 2U * 4 * 3);
    EXPECT_TRUE(near(first.at(10, 10), {128, 0, 0}));
    EXPECT_EQ(first.count({0, 255, 0}), 32U);
    EXPECT_TRUE(near(first.at(25, 37), green));

    EXPECT_EQ(easel.images.make_target("target", 16, 8).id, target.id);
    easel.images.draw_on(target, [&](Canvas& inner) { inner.image(target, {-8, -4}); });
    EXPECT_EQ(easel.draw([&](Canvas& canvas) { canvas.image(target, {}); }).count({0, 255, 0}),
              32U);

    const Pixels cleared = easel.draw([&](Canvas& canvas) {
        easel.images.draw_on(target, [](Canvas& inner) { inner.clear({0, 0, 255, 51}); });
        canvas.image(target, {});
    });
    EXPECT_EQ(cleared.count({0, 0, 51}), 16U * 8);
    EXPECT_TRUE(fails(
        [&] {
            easel.record(
                [&](Canvas&) { easel.images.draw_on(easel.square(1, red), [](Canvas&) {}); });
        },
        {"make_target"}));
}

TEST(Batches, LookLikeTheSameDrawingFromAnywhere) {
    for (const char* texels : {"0", "30"}) {
        Easel easel({std::string("renderer.buffer_texels=") + texels, "canvas.filter=linear"});
        const Image image = easel.square(10, white);
        const Batch batch =
            easel.batches.record("medley", [&](Canvas& canvas) { draw_medley(canvas, image, {}); });
        for (const Vec2 at : {Vec2{}, Vec2{90, 60}, Vec2{-140, -70}}) {
            const Pixels direct = easel.draw([&](Canvas& canvas) {
                canvas.translate(at);
                draw_medley(canvas, image, {});
            });
            EXPECT_GT(ink(direct), 100);
            EXPECT_TRUE(
                alike(easel.draw([&](Canvas& canvas) { canvas.batch(batch, at); }), direct, 3));
        }
    }
}

TEST(Batches, AreSentOnceAndDrawOnlyWhatIsInView) {
    Easel easel;
    const Image tile = easel.square(8, white);
    const Batch map = easel.batches.record("map", [&](Canvas& canvas) {
        for (int y = 0; y < 256; ++y) {
            for (int x = 0; x < 256; ++x) {
                canvas.image(tile, Vec2{float(x), float(y)} * 8,
                             {.tint = {uint8_t(x), uint8_t(y), 9}});
            }
        }
    });
    easel.images.free(tile);
    easel.draw([&](Canvas& canvas) { canvas.batch(map); });
    const tenon_packet& packet = easel.record([&](Canvas& canvas) {
        canvas.batch(map, {-800, -1600});
    });
    EXPECT_EQ(packet.buffer_count, 0U);
    size_t records = 0;
    for (const tenon_run& run : std::span(packet.passes[0].runs, packet.passes[0].run_count)) {
        records += run.count;
    }
    EXPECT_LT(records, 1000U);
    EXPECT_TRUE(alike(easel.render(packet), Pixels(64, 64, [](int x, int y) {
                          return Rgba{uint8_t(100 + x / 8), uint8_t(200 + y / 8), 9};
                      })));
}

TEST(Batches, AreReplacedByNameAndDroppedIfRecordingThrows) {
    Easel easel;
    const auto record = [&](Color color) {
        return easel.batches.record("sign", [&](Canvas& canvas) {
            canvas.rect({0, 0, 4, 4}, color);
        });
    };
    const Batch sign = record(red);
    const Drawing drawing = [&](Canvas& canvas) { canvas.batch(sign); };
    EXPECT_EQ(easel.draw(drawing).count({255, 0, 0}), 16U);
    EXPECT_EQ(record(green).id, sign.id);
    EXPECT_TRUE(
        fails([&] { (void)easel.batches.record("sign", [](Canvas&) { throw Error("halfway"); }); },
              {"halfway"}));

    const tenon_packet& packet = easel.record(drawing);
    ASSERT_EQ(packet.buffer_count, 2U);
    EXPECT_EQ(packet.buffers[0].size, 0U);
    EXPECT_EQ(easel.render(packet).count({0, 255, 0}), 16U);
    EXPECT_TRUE(
        fails([&] { (void)easel.batches.record("outer", drawing); }, {"not another batch"}));
}

} // namespace
} // namespace tenon::test
