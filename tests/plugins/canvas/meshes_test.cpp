#include "easel.hpp"

namespace tenon::test {
namespace {

/// At 90 degrees, a unit at a distance of 4 is 8 pixels.
constexpr Perspective head_on{.eye = {0, 0, 4}, .target = {}, .field_of_view = 1.5707964F};

/// A square of side 2 that faces +z.
Mesh card(Easel& easel, Color color = white, Vec3 normal = {}) {
    const std::array<Vertex, 4> corners{{{{-1, -1, 0}, color, normal, {0, 1}},
                                         {{1, -1, 0}, color, normal, {1, 1}},
                                         {{1, 1, 0}, color, normal, {1, 0}},
                                         {{-1, 1, 0}, color, normal, {0, 0}}}};
    return easel.meshes.make("card", corners, std::array<uint32_t, 6>{0, 1, 2, 0, 2, 3});
}

Pixels seen_head_on(Easel& easel, Mesh mesh, Vec3 at, const MeshStyle& style,
                    const Lighting& lighting = {}) {
    return easel.draw([&](Canvas& canvas) {
        canvas.view(head_on, lighting);
        canvas.mesh(mesh, at, style);
    });
}

TEST(Meshes, AreProjectedInPerspective) {
    Easel easel;
    const Mesh mesh = card(easel);
    EXPECT_EQ(inked(seen_head_on(easel, mesh, {}, {})), (Rect{24, 24, 16, 16}));
    EXPECT_EQ(inked(seen_head_on(easel, mesh, {2, 3, -4}, {})), (Rect{36, 16, 8, 8}));
    EXPECT_EQ(
        inked(seen_head_on(easel, mesh, {}, {.rotation = {0, 0, 1.5707964F}, .scale = {2, 1, 1}})),
        (Rect{24, 16, 16, 32}));
    const std::array<float, 16> doubled{2, 0, 0, 0, 0, 2, 0, 0, 0, 0, 2, 0, 0, 0, 0, 1};
    EXPECT_EQ(inked(seen_head_on(easel, mesh, {0.5F, 0, 0}, {.parent = doubled.data()})),
              (Rect{24, 16, 32, 32}));
    EXPECT_EQ(inked(easel.draw([&](Canvas& canvas) {
                  canvas.clip({32, 0, 32, 16});
                  canvas.view(head_on);
                  canvas.mesh(mesh);
              })),
              (Rect{46, 6, 4, 4}));
}

TEST(Meshes, HideEachOtherByDepthOnTheWindowATargetAndTheOverlay) {
    Easel easel;
    const Mesh mesh = card(easel);
    const Drawing pair = [&](Canvas& canvas) {
        canvas.view(head_on);
        canvas.mesh(mesh, {0, 1, 0}, {.tint = red, .lit = false});
        canvas.mesh(mesh, {0, 0, -4}, {.scale = {4, 4, 1}, .tint = green, .lit = false});
        canvas.rect({32, 0, 1, 64}, blue);
    };
    const Pixels direct = easel.draw(pair);
    EXPECT_TRUE(near(direct.at(30, 20), red));
    EXPECT_TRUE(near(direct.at(30, 40), green));
    EXPECT_TRUE(near(direct.at(32, 20), blue));
    const Image target = easel.images.make_target("view", 64, 64);
    easel.images.draw_on(target, pair);
    EXPECT_EQ(easel.draw([&](Canvas& canvas) { canvas.image(target, {}); }), direct);
    EXPECT_EQ(easel.draw([&](Canvas& canvas) { canvas.overlay(), pair(canvas); }), direct);
}

TEST(Meshes, AreLitByLambertsLawAndFadeIntoFog) {
    Easel easel;
    const Lighting slanting{.to_sun = {0, 4, 3}, .sun = {255, 255, 0}, .ambient = {51, 0, 51}};
    const Mesh mesh = card(easel, {200, 100, 250});
    EXPECT_TRUE(near(seen_head_on(easel, mesh, {}, {}, slanting).at(32, 32), {160, 60, 50}));
    card(easel, {200, 100, 250}, {0, 2, 0});
    EXPECT_TRUE(near(seen_head_on(easel, mesh, {}, {}, slanting).at(32, 32), {200, 80, 50}));
    const Lighting foggy{.fog = {0, 200, 50}, .fog_start = 3, .fog_end = 7};
    EXPECT_TRUE(
        near(seen_head_on(easel, mesh, {}, {.lit = false}, foggy).at(32, 32), {150, 125, 200}));
}

TEST(Meshes, ShowTheirFrontUnlessTwoSidedAndTakeATexture) {
    Easel easel;
    const Mesh mesh = card(easel);
    const Vec3 about{0, 3.1415927F, 0};
    EXPECT_EQ(inked(seen_head_on(easel, mesh, {}, {.rotation = about})), Rect{});
    EXPECT_EQ(inked(seen_head_on(easel, mesh, {}, {.rotation = about, .two_sided = true})).width,
              16);
    EXPECT_EQ(inked(seen_head_on(easel, mesh, {}, {.scale = {-1, 1, 1}})).width, 16);

    const Image image =
        easel.images.make("skin", 2, 2, std::array{red, green, blue, Color{9, 9, 9, 0}});
    const Pixels seen = seen_head_on(easel, mesh, {}, {.image = image, .lit = false});
    EXPECT_TRUE(near(seen.at(24, 24), red));
    EXPECT_TRUE(near(seen.at(39, 24), green));
    EXPECT_TRUE(near(seen.at(24, 39), blue));
    EXPECT_TRUE(near(seen.at(39, 39), black));
}

TEST(Meshes, CostNothingOutOfViewAndMayBeRemadeWhileAPacketIsInFlight) {
    Easel easel;
    const Mesh mesh = card(easel, red);
    const auto at = [&](Vec3 place) -> const tenon_packet& {
        return easel.record([&](Canvas& canvas) {
            canvas.view(head_on), canvas.mesh(mesh, place, {.lit = false});
        });
    };
    for (const Vec3 place : {Vec3{6, 0, 0}, Vec3{0, -6, 0}, Vec3{0, 0, 5}, Vec3{0, 0, -2000}}) {
        const tenon_packet& packet = at(place);
        EXPECT_EQ(packet.buffer_count + packet.passes[0].run_count, 0U);
    }
    const tenon_packet& first = at({4.5F, 0, 0});
    EXPECT_EQ(card(easel, green).id, mesh.id);
    const tenon_packet& second = at({});
    easel.meshes.free(mesh);
    EXPECT_TRUE(near(easel.render(first).at(63, 32), red));
    EXPECT_TRUE(near(easel.render(second).at(32, 32), green));
    easel.recycle(first);
    easel.recycle(second);
    EXPECT_EQ(at({}).buffer_count, 2U);
}

TEST(MeshFiles, RoundTripDrawInOneCallAndReload) {
    Easel easel({}, {{"assets/keep", ""}});
    const Mesh made = card(easel, red);
    easel.meshes.save(made, "card.mesh");
    const Mesh loaded = easel.meshes.load("card.mesh");
    EXPECT_NE(loaded.id, made.id);
    EXPECT_EQ(seen_head_on(easel, loaded, {}, {}), seen_head_on(easel, made, {}, {}));
    EXPECT_EQ(easel.draw_calls, 1U);

    easel.meshes.save(card(easel, green), "card.mesh");
    easel.changed("assets/card.mesh");
    EXPECT_TRUE(near(seen_head_on(easel, loaded, {}, {.lit = false}).at(32, 32), green));
    EXPECT_TRUE(
        fails([&] { easel.meshes.save(made, "no/folder.mesh"); }, {"folder.mesh", "No such"}));
}

TEST(MeshFiles, AreRefusedWhenCutShortOrWrong) {
    Easel easel({"backends.renderer=null"}, {{"assets/keep", ""}});
    easel.meshes.save(card(easel), "good.mesh");
    const std::string good = read_file(easel.folder / "assets/good.mesh");
    const auto refused = [&](const std::string& bytes, const std::string& cause) {
        easel.folder.write("assets/bad.mesh", bytes);
        return fails([&] { (void)easel.meshes.load("bad.mesh"); }, {"bad.mesh", cause});
    };
    for (size_t size = 0; size < good.size(); ++size) {
        ASSERT_TRUE(refused(good.substr(0, size), ""));
    }
    EXPECT_TRUE(refused(std::string(good).replace(12, 1, "\x02"), "version 2"));
    EXPECT_TRUE(refused(std::string(good).replace(19, 1, "\x7F"), "1 GiB"));
    EXPECT_TRUE(refused(std::string(good).replace(good.size() - 4, 1, "\x09"), "index 5 is 9"));
}

TEST(Meshes, NeedTrianglesAndAView) {
    Easel easel({"backends.renderer=null"});
    EXPECT_TRUE(fails([&] { (void)easel.meshes.make("odd", std::vector<Vertex>(4)); },
                      {"\"odd\"", "three for each"}));
    const Mesh mesh = card(easel);
    EXPECT_TRUE(
        fails([&] { easel.record([&](Canvas& canvas) { canvas.mesh(mesh); }); }, {"no view"}));
    EXPECT_TRUE(fails([&] { easel.record([](Canvas& canvas) { canvas.view({.nearest = 0}); }); },
                      {"positive"}));
    EXPECT_TRUE(
        fails([&] { easel.record([](Canvas& canvas) { canvas.view({.farthest = INFINITY}); }); },
              {"finite"}));
}

} // namespace
} // namespace tenon::test
