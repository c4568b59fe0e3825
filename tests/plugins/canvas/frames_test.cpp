#include "easel.hpp"
#include "support/sanitizers.hpp"

namespace tenon::test {
namespace {

/// One resource of each kind, made as a game's `load` would, and a drawing with all of them.
Drawing make_everything(Easel& easel) {
    const Image image = easel.images.make("image", 2, 1, std::array{red, green});
    const Font font = easel.fonts.load("monospace");
    const Mesh mesh = easel.meshes.make(
        "mesh", std::array<Vertex, 3>{{{{0, 0, -2}}, {{1, 0, -2}}, {{0, 1, -2}}}});
    const Batch batch = easel.batches.record("batch", [](Canvas& canvas) {
        canvas.text("B", {0, 40});
    });
    return [=](Canvas& canvas) {
        canvas.image(image, {}, {.scale = {8, 8}});
        canvas.text("T", {0, 20}, {.font = font});
        canvas.view({});
        canvas.mesh(mesh);
        canvas.batch(batch);
    };
}

TEST(Frames, ResendGivesANewRendererEverything) {
    const std::vector<std::pair<std::string, std::string>> files{
        {"post.json", R"({"effects": [{"effect": "bloom"}]})"}};
    Easel source({"backends.renderer=null", "post.chain=post.json"}, files);
    const Drawing drawing = make_everything(source);
    source.recycle(source.record(drawing));
    source.call(&tenon_frames::resend);
    const Pixels resent = Easel().render(source.record(drawing));

    Easel fresh({"post.chain=post.json"}, files);
    EXPECT_EQ(resent, fresh.draw(make_everything(fresh)));
    EXPECT_TRUE(near(resent.at(36, 28), {222, 222, 222}, 60));
}

TEST(Frames, RepackedTheyOweNothingToEarlierOnes) {
    const auto after = [](int earlier) {
        Easel easel({"canvas.filter=linear"});
        Dice dice;
        std::vector<Color> pixels(size_t{40} * 40);
        std::ranges::generate(pixels, [&] { return dice.color(); });
        for (int i = 0; i < earlier; ++i) {
            const Image other = easel.square(50 + 37 * i, red);
            easel.draw([&](Canvas& canvas) { canvas.image(other, {}); });
        }
        const Image image = easel.images.make("noise", 40, 40, pixels);
        const Drawing drawing = [&](Canvas& canvas) {
            canvas.image(image, {20.3F, 1.7F}, {.scale = {1.37F, 1.21F}, .rotation = 0.4F});
            canvas.text("Tenon", {2, 40});
        };
        easel.draw(drawing);
        easel.call(&tenon_frames::repack);
        return easel.draw(drawing);
    };
    EXPECT_EQ(after(0), after(9));
}

TEST(Frames, MakingEverythingAgainLeavesTheRendererWithNoMore) {
    Easel easel;
    const Pixels first = easel.draw(make_everything(easel));
    for (int reload = 0; reload < 20; ++reload) {
        const tenon_packet& packet = easel.record(make_everything(easel));
        const std::span buffers(packet.buffers, packet.buffer_count);
        EXPECT_EQ(packet.texture_count, 0U);
        EXPECT_EQ(std::ranges::count(buffers, 0U, &tenon_buffer::size), 2);
        EXPECT_EQ(buffers.size(), 4U);
        EXPECT_EQ(easel.render(packet), first);
        easel.recycle(packet);
    }
}

TEST(Frames, TargetsSurviveIfSavedAndAreOtherwiseClearedWithAnEvent) {
    Easel easel;
    int losses = 0;
    easel.game.handling = [&](Event& event) { losses += event.is<TargetsLost>() ? 1 : 0; };
    const Image target = easel.images.make_target("target", 8, 8);
    const Drawing drawing = [&](Canvas& canvas) { canvas.image(target, {}); };
    const auto after_resend = [&] {
        easel.call(&tenon_frames::resend);
        easel.stage.tick();
        return easel.draw(drawing);
    };
    easel.images.draw_on(target, [](Canvas& canvas) {
        canvas.rect({0, 0, 5, 2}, {255, 0, 0, 128});
    });
    for (int switches = 0; switches < 2; ++switches) {
        easel.call(&tenon_frames::save_targets);
        const Pixels before = easel.draw(drawing);
        EXPECT_EQ(inked(before), (Rect{0, 0, 5, 2}));
        EXPECT_EQ(after_resend(), before);
    }
    EXPECT_EQ(losses, 0);
    EXPECT_EQ(inked(after_resend()), Rect{});
    EXPECT_EQ(losses, 1);
}

TEST(Frames, AnAbandonedFrameLosesItsDrawingAndNoResource) {
    Easel easel;
    easel.begin();
    const Drawing drawing = make_everything(easel);
    Canvas canvas = easel.canvas();
    canvas.clear(blue);
    drawing(canvas);
    const Image target = easel.images.make_target("target", 4, 4);
    easel.images.draw_on(target, [](Canvas& inner) { inner.rect({0, 0, 4, 4}, green); });
    canvas.overlay();
    canvas.rect({0, 0, 64, 64}, red);
    canvas.image("gone.png", {});

    const Drawing with_target = [&](Canvas& frame) {
        drawing(frame), frame.image(target, {60, 60});
    };
    const Pixels next = easel.draw(with_target);
    EXPECT_TRUE(near(next.at(61, 61), green));
    EXPECT_TRUE(near(next.at(50, 50), black));
    EXPECT_TRUE(near(next.at(1, 1), red));
    EXPECT_EQ(next, easel.draw(with_target));
}

TEST(Frames, NameEachKindOfHandleAndFindItAgain) {
    Easel easel({"backends.renderer=null"});
    make_everything(easel);
    for (const auto& [kind, name] : {std::pair{handle_kind<Image>, "image"},
                                     {handle_kind<Font>, "monospace"},
                                     {handle_kind<Mesh>, "mesh"},
                                     {handle_kind<Batch>, "batch"}}) {
        EXPECT_STREQ(
            easel.call(&tenon_frames::name_of, kind, easel.call(&tenon_frames::find, kind, name)),
            name);
        EXPECT_EQ(easel.call(&tenon_frames::find, kind, "gone"), 0U);
        EXPECT_EQ(easel.call(&tenon_frames::name_of, kind, 0U), nullptr);
    }
    Pixels(3, 2, Rgba{}).write(easel.folder / "assets/ship.png");
    EXPECT_EQ(easel.images.size({easel.call(&tenon_frames::find, handle_kind<Image>, "ship.png")}),
              (Vec2{3, 2}));
}

TEST(Frames, ShowNoticesOverWhateverTheGameLeftSet) {
    Easel easel;
    easel.size = easel.output = {320, 200};
    const Drawing careless = [](Canvas& canvas) {
        canvas.overlay();
        canvas.z(1e9F);
        canvas.rect({0, 0, 320, 200}, blue);
        tenon_push(canvas.abi());
        canvas.clip({});
    };
    const auto is_text = [](Rgba pixel) { return pixel.g > 150; };
    easel.call(&tenon_frames::set_notice, TENON_NOTICE_STATS, "60 fps");
    const Pixels stats = easel.draw(careless);
    EXPECT_GT(std::ranges::count_if(stats.values, is_text), 20);
    EXPECT_TRUE(near(stats.at(1, 1), {0, 0, 65}));
    EXPECT_TRUE(near(stats.at(1, 199), blue));

    easel.call(&tenon_frames::set_notice, TENON_NOTICE_STATS, "");
    easel.call(&tenon_frames::set_notice, TENON_NOTICE_ERROR, std::string(100000, 'x').c_str());
    const Pixels error = easel.draw(careless);
    EXPECT_GT(std::ranges::count_if(error.values, is_text), 2000);
    EXPECT_TRUE(near(error.at(1, 1), blue));
    easel.call(&tenon_frames::set_notice, TENON_NOTICE_ERROR, nullptr);
    EXPECT_EQ(easel.draw(careless).count({0, 0, 255}), 320U * 200);
}

TEST(Frames, AGameInCReachesEveryFeature) {
    const Scratch game;
    game.write(
        "tenon.toml",
        "game.module = 'c_drawing'\nwindow = {width = 96, height = 32}\npost.chain = 'post.json'");
    game.write(
        "post.json",
        R"({"define": {"tint": {"shader": "tint.glsl", "parameters": {"blue": 0}}}, "effects": [{"effect": "tint"}]})");
    game.write("tint.glsl", "vec4 effect(vec2 uv) { return vec4(scene(uv).rg, blue, 1); }");
    ASSERT_TRUE(
        run_headless(game.path(), {"--ticks", "1", "--screenshot", game / "shot.png"}).succeeded());
    const Pixels seen = Pixels::read(game / "shot.png");
    for (int cell = 0; cell < 6; ++cell) {
        EXPECT_TRUE(near(seen.at(16 * cell + 8, 8), {255, 0, 51})) << cell;
        EXPECT_TRUE(near(seen.at(16 * cell + 8, 24), {0, 0, 51})) << cell;
    }
}

class GalleryPage : public testing::TestWithParam<std::string> {};

TEST_P(GalleryPage, AllocatesNothingInASteadyFrame) {
    SKIP_IF_SANITIZED("it replaces malloc, as AddressSanitizer does");
    const auto allocations = [](const char* ticks) {
        const Outcome outcome = run_headless(
            sample("gallery"), {"--ticks", ticks, "--set", "game.settings.page=" + GetParam()},
            {"LD_PRELOAD=allocations.so", "GALLIUM_NOOP=1", "GALLIUM_THREAD=0"});
        EXPECT_TRUE(outcome.succeeded());
        return std::stoi(outcome.out);
    };
    const int at_first = allocations("20");
    EXPECT_GT(at_first, 0);
    EXPECT_NEAR(allocations("120"), at_first, 8);
}

INSTANTIATE_TEST_SUITE_P(Frames, GalleryPage,
                         testing::Values("shapes", "text", "images", "ripple", "depth_of_field"),
                         [](const auto& page) { return page.param; });

} // namespace
} // namespace tenon::test
