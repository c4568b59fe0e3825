#include "easel.hpp"

namespace tenon::test {
namespace {

const Words chained{"post.chain=post.json"};

const std::string own_effects = R"({
  "define": {
    "paint": {"shader": "fx/own.glsl", "parameters": {"gain": 1, "plus": [0, 0, 0]}},
    "steps": {"shader": "fx/own.glsl", "parameters": {"gain": 1, "plus": [0, 0, 0]}, "passes": [
      {"function": "place", "scale": 0.5}, {"function": "effect"}, {"function": "gathered", "other": "place"}]}
  },
  "effects": [{"effect": "paint", "gain": 0.5}, {"effect": "paint", "name": "second", "plus": [0, 0.2, 0]},
              {"effect": "steps", "enabled": false}]
})";

const std::string own_shader = R"(// Größe
vec4 effect(vec2 uv) { return vec4(previous(uv).rgb * gain + plus, 1); }
vec4 place(vec2 uv) { return vec4(uv, 0, 1); }
vec4 gathered(vec2 uv) { return vec4(other(uv).rg, scene(uv).r * size.x / resolution.x, 1); }
)";

Easel with_own_effects() {
    return Easel(chained, {{"post.json", own_effects}, {"fx/own.glsl", own_shader}});
}

Easel with_stock(const std::string& effect) {
    return Easel(chained, {{"post.json", R"({"effects": [{"effect": ")" + effect + "\"}]}"}});
}

const Drawing ochre = [](Canvas& canvas) { canvas.clear({200, 100, 40}); };

TEST(Post, AnEmptyChainChangesNothingAndAddsNoCall) {
    const Drawing drawing = [](Canvas& canvas) { canvas.circle({20, 30}, 15, white); };
    const Pixels plain = Easel().draw(drawing);
    for (const char* chain :
         {R"({"effects": []})", R"({"effects": [{"effect": "bloom", "enabled": false}]})"}) {
        Easel easel(chained, {{"post.json", chain}});
        EXPECT_EQ(easel.draw(drawing), plain);
        EXPECT_EQ(easel.draw_calls, 1U);
    }
}

TEST(Post, AppliesAGamesEffectsInOrderWithThisFramesParameters) {
    Easel easel = with_own_effects();
    EXPECT_TRUE(near(easel.draw(ochre).at(9, 9), {100, 101, 20}));
    const Pixels steered = easel.draw([](Canvas& canvas) {
        ochre(canvas);
        canvas.effect("paint", "enabled", 0);
        canvas.effect("second", "plus", {0, 0, 0.4F});
        canvas.rect({0, 0, 4, 4}, red);
        canvas.overlay();
        canvas.rect({4, 0, 4, 4}, red);
    });
    EXPECT_TRUE(near(steered.at(9, 9), {200, 100, 142}));
    EXPECT_TRUE(near(steered.at(1, 1), {255, 0, 102}));
    EXPECT_TRUE(near(steered.at(5, 1), red));
    EXPECT_TRUE(near(easel.draw(ochre).at(9, 9), {100, 101, 20}));

    testing::internal::CaptureStderr();
    for (int frame = 0; frame < 2; ++frame) {
        easel.draw([](Canvas& canvas) { canvas.effect("paint", "gian", 2); });
    }
    const std::string warning = testing::internal::GetCapturedStderr();
    EXPECT_NE(warning.find("Did you mean \"gain\""), std::string::npos);
    EXPECT_EQ(warning.find("gian"), warning.rfind("gian"));
}

TEST(Post, PassesReadEachOtherAndFollowTheOutputsSize) {
    Easel easel = with_own_effects();
    const Drawing stepped = [](Canvas& canvas) {
        ochre(canvas), canvas.effect("steps", "enabled", 1);
    };
    EXPECT_TRUE(near(easel.draw(stepped).at(15, 47), {62, 189, 100}, 2));
    easel.output = {200, 128};
    const Pixels larger = easel.draw(stepped);
    EXPECT_EQ(inked(larger), (Rect{36, 0, 128, 128}));
    EXPECT_TRUE(near(larger.at(36 + 95, 31), {190, 63, 50}, 2));
}

TEST(Post, ReadsFilesFromWindowsAndNamesInAnyCase) {
    const auto from_windows = [](const std::string& text) {
        std::string saved = "\xEF\xBB\xBF";
        for (const char letter : text) {
            saved += letter == '\n' ? "\r\n" : std::string(1, letter);
        }
        return saved;
    };
    std::string chain = own_effects;
    chain.replace(chain.find(R"("effect": "paint", "gain")"), 25, R"("Effect": "PAINT", "Gain")");
    Easel easel(chained, {{"post.json", from_windows("// A comment\n" + chain)},
                          {"fx/own.glsl", from_windows("/* caf\xE9\né */ // é\n" + own_shader)}});
    EXPECT_TRUE(near(easel.draw(ochre).at(9, 9), {100, 101, 20}));
}

TEST(Post, NamesEachMistakeInTheChain) {
    std::string items = "0";
    std::string members = R"("p": 0)";
    for (int more = 0; more < 32; ++more) {
        items += ", 0";
        members += ", \"p" + std::to_string(more) + "\": 0";
    }
    const std::vector<std::pair<std::string, Words>> cases{
        {"{\n\"effects\": [\n{\"effect\" \"bloom\"}]}", {"post.json:3:"}},
        {R"({"effects": [{"effect": "bloom"}, {"effect": "blom"}]})",
         {"effects[1].effect", "mean \"bloom\""}},
        {R"({"effects": [{"effect": "bloom", "treshold": 1}]})",
         {"effects[0].treshold", "mean \"threshold\""}},
        {R"({"effects": [{"effect": "bloom", "tint": 1}]})", {"effects[0].tint", "3 numbers"}},
        {R"({"effects": [{"effect": "bloom", "spread": "wide"}]})",
         {"effects[0].spread", "a number"}},
        {R"({"effects": [{"effect": "bloom", "spread": 1, "spread": 0}]})", {"\"spread\" twice"}},
        {R"({"efects": []})", {"mean \"effects\""}},
        {R"({"effects": ["bloom"]})", {"effects[0]", "an object"}},
        {R"({"define": {"own": {"shader": "gone.glsl"}}, "effects": []})",
         {"gone.glsl", "no such file"}},
        {R"({"define": {"own": {"passes": [{"function": "f", "scale": 0.5}]}}})",
         {"define.own.passes", "scale is 1"}},
        {std::string(99, '['), {"16 deep"}},
        {R"({"effects": [)" + items + "]}", {"effects: there are 33"}},
        {R"({"define": {)" + members + "}}", {"define: there are 33"}},
        {R"({"define": {"a": {"passes": [)" + items + "]}}}", {"passes: there are 33"}},
        {R"({"define": {"a": {"parameters": {)" + members + "}}}}", {"parameters: there are 33"}},
        {std::string(2 << 20, ' '), {"post.json", "1 MiB"}},
        {"", {"post.json:1:"}},
        {"\xFF\xFE{", {"post.json:1:", "last read: ''", "UTF-8"}},
        {"{\n\"caf\xE9\": 1}", {"post.json:2:", "UTF-8"}},
        {"{“effects”: []}", {"post.json:1:", "straight"}},
    };
    for (const auto& [chain, phrases] : cases) {
        EXPECT_TRUE(fails(
            [&, text = chain] {
                Easel(chained + Words{"backends.renderer=null"}, {{"post.json", text}});
            },
            phrases))
            << chain.substr(0, 80);
    }
}

TEST(Post, AShaderThatTheDriverRejectsEndsTheRunWithItsFileAndLine) {
    const Scratch game;
    game.write("tenon.toml",
               "game.module = 'hello'\npost.chain = 'post.json'\ncanvas.missing = 'placeholder'");
    game.write("post.json", own_effects);
    game.write("fx/own.glsl", own_shader + "\nvec4 broken() { return nothing; }\n");
    EXPECT_TRUE(run_headless(game.path(), {"--ticks", "1"}).ended(1, {"own.glsl:6:", "nothing"}));
    game.write("fx/own.glsl", "/* é */ // é\rfloat\u00A0x;");
    EXPECT_TRUE(
        run_headless(game.path(), {"--ticks", "1"}).ended(1, {"own.glsl: line 2", "no-break"}));
    game.write("post.json", R"({"define": {"off": {"shader": "fx/own.glsl"}},
                                "effects": [{"effect": "off", "enabled": false}]})");
    game.write("fx/own.glsl", "");
    EXPECT_TRUE(run_headless(game.path(), {"--ticks", "1"})
                    .ended(1, {"own.glsl:", "vec4 effect(vec2 uv)"}));
}

TEST(Post, AnEditTakesOverUnlessItIsBroken) {
    Easel easel = with_own_effects();
    easel.size = easel.output = {300, 200};
    const auto after_writing = [&](const std::string& file, const std::string& text) {
        easel.folder.write(file, text);
        easel.changed(file);
        easel.draw(ochre);
        return easel.draw(ochre);
    };
    const Pixels before = easel.draw(ochre);
    EXPECT_TRUE(fails([&] { after_writing("post.json", "{"); }, {"post.json:1:"}));
    EXPECT_EQ(easel.draw(ochre), before);
    EXPECT_EQ(after_writing("post.json", own_effects), before);

    EXPECT_EQ(after_writing("fx/own.glsl", "nonsense"), before);

    std::string rotating = own_shader;
    rotating.replace(rotating.find("previous(uv).rgb * gain + plus"), 30, "previous(uv).gbr");
    EXPECT_TRUE(alike(after_writing("fx/own.glsl", rotating), Pixels(300, 200, {40, 200, 100})));
}

TEST(Bloom, SpreadsPlainWhiteEvenlyAndLeavesDimThingsAlone) {
    Easel easel = with_stock("bloom");
    easel.size = easel.output = {256, 256};
    const auto square = [&](Color color) {
        return easel.draw([&](Canvas& canvas) { canvas.rect({112, 112, 32, 32}, color); });
    };
    EXPECT_EQ(inked(square({110, 110, 110})), (Rect{112, 112, 32, 32}));
    const Pixels glow = square(white);
    EXPECT_GT(glow.at(147, 128).r, 40);
    EXPECT_GT(glow.at(175, 128).r, 2);
    for (int x = 144; x < 255; ++x) {
        ASSERT_GE(glow.at(x, 128).r + 1, glow.at(x + 1, 128).r);
        ASSERT_NEAR(glow.at(x, 128).r, glow.at(128, 255 - x).r, 3);
    }
}

TEST(LensFlare, PutsGhostsOnTheLineThroughTheCentreAndAHaloAroundIt) {
    Easel easel = with_stock("lens_flare");
    easel.size = easel.output = {256, 256};
    const auto flare = [&](float ghosts, float halo, Color light) {
        return easel.draw([&](Canvas& canvas) {
            canvas.effect("lens_flare", "ghosts", ghosts);
            canvas.effect("lens_flare", "halo", halo);
            canvas.circle({64, 128}, 10, light);
        });
    };
    EXPECT_EQ(inked(flare(5, 1, {128, 128, 128})), (Rect{54, 118, 20, 20}));
    const Rect ghosts = inked(flare(5, 0, white));
    EXPECT_GT(ghosts.x + ghosts.width, 200);
    EXPECT_NEAR(ghosts.centre().y, 128, 1);
    EXPECT_LT(ghosts.height, 90);
    const Pixels halo = flare(0, 1, white);
    EXPECT_GT(halo.at(128 + 107, 128).g, 12);
    EXPECT_GT(halo.at(128 + 101, 128 + 36).g, 3);
    EXPECT_TRUE(near(halo.at(128 + 50, 128), black));
}

TEST(Bokeh, SpreadsAPointIntoTheAperturesShape) {
    Easel easel = with_stock("bokeh");
    easel.size = easel.output = {96, 96};
    const auto lit_area = [&](float blades) {
        const Pixels seen = easel.draw([&](Canvas& canvas) {
            canvas.effect("bokeh", "radius", 16);
            canvas.effect("bokeh", "blades", blades);
            canvas.circle({48, 48}, 2.5F, white);
        });
        const int peak = std::ranges::max(seen.values, {}, &Rgba::r).r;
        return double(
            std::ranges::count_if(seen.values, [&](Rgba pixel) { return pixel.r > peak / 3; }));
    };
    // A triangle has 41% of the area of the circle around it, and a little more once it is blurred.
    EXPECT_NEAR(lit_area(0), 3.14 * 18 * 18, 170);
    EXPECT_NEAR(lit_area(3) / lit_area(0), 0.47, 0.1);
}

TEST(Bokeh, KeepsThePlaneOfFocusSharp) {
    Easel easel = with_stock("bokeh");
    const Mesh wall = easel.meshes.make(
        "wall", std::array<Vertex, 3>{{{{0, -99, 0}}, {{99, 0, 0}}, {{0, 99, 0}}}});
    const auto soft_pixels = [&](float focus) {
        const Pixels seen = easel.draw([&](Canvas& canvas) {
            canvas.effect("bokeh", "focus", focus);
            canvas.view({.eye = {0, 0, 5}, .target = {}});
            canvas.mesh(wall, {}, {.tint = {128, 0, 0}, .lit = false});
        });
        return seen.values.size() - seen.count({128, 0, 0}) - seen.count({0, 0, 0});
    };
    EXPECT_LE(soft_pixels(5), 64U * 2);
    EXPECT_GT(soft_pixels(1), 64U * 10);
}

} // namespace
} // namespace tenon::test
