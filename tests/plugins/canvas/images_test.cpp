#include "easel.hpp"

#include <jpeglib.h>
#include <zlib.h>

#include <map>
#include <numbers>

namespace tenon::test {
namespace {

constexpr float quarter_turn = std::numbers::pi_v<float> / 2;

/// Red and green above blue and white.
Image quarters(Easel& easel) {
    return easel.images.make("quarters", 2, 2, std::array{red, green, blue, white});
}

std::string jpeg_of(int side, J_COLOR_SPACE space, const std::vector<uint8_t>& pixel,
                    bool progressive) {
    jpeg_compress_struct jpeg{};
    jpeg_error_mgr errors{};
    jpeg.err = jpeg_std_error(&errors);
    jpeg_CreateCompress(&jpeg, JPEG_LIB_VERSION, sizeof jpeg);
    std::vector<unsigned char> memory(65536);
    unsigned char* bytes = memory.data();
    unsigned long size = memory.size();
    jpeg_mem_dest(&jpeg, &bytes, &size);
    jpeg.image_width = jpeg.image_height = side;
    jpeg.input_components = int(pixel.size());
    jpeg.in_color_space = space;
    jpeg_set_defaults(&jpeg);
    jpeg_set_quality(&jpeg, 100, TRUE);
    if (progressive) {
        jpeg_simple_progression(&jpeg);
    }
    jpeg_start_compress(&jpeg, TRUE);
    std::vector<uint8_t> row;
    for (int x = 0; x < side; ++x) {
        row.insert(row.end(), pixel.begin(), pixel.end());
    }
    for (JSAMPROW line = row.data(); jpeg.next_scanline < jpeg.image_height;) {
        jpeg_write_scanlines(&jpeg, &line, 1);
    }
    jpeg_finish_compress(&jpeg);
    jpeg_destroy_compress(&jpeg);
    return {bytes, bytes + size};
}

std::string big_endian(uint32_t word) {
    return {char(word >> 24U), char(word >> 16U), char(word >> 8U), char(word)};
}

std::string png_chunk(const std::string& body) {
    return big_endian(body.size() - 4) + body +
           big_endian(crc32(0, reinterpret_cast<const Bytef*>(body.data()), body.size()));
}

TEST(Sprites, ArePlacedScaledTurnedTintedAndCut) {
    Easel easel;
    const Image image = quarters(easel);
    const Pixels seen = easel.draw([&](Canvas& canvas) {
        canvas.image(image, {3, 5});
        canvas.image(image, {20, 20}, {.origin = centre, .rotation = quarter_turn});
        canvas.image(image, {40, 0}, {.scale = {-4, 2}});
        canvas.image(image, {0, 40}, {.tint = {255, 100, 0, 128}});
        canvas.image(image, {50, 50}, {.origin = {1, 1}, .scale = {3, 3}, .source = {1, 0, 1, 1}});
    });
    for (const auto& [x, y, wanted] : {std::tuple{3, 5, red},
                                       {4, 6, white},
                                       {5, 5, black},
                                       {20, 19, red},
                                       {19, 19, blue},
                                       {39, 0, red},
                                       {32, 3, white},
                                       {1, 41, Color{128, 50, 0}},
                                       {47, 47, green},
                                       {50, 49, black}}) {
        EXPECT_TRUE(near(seen.at(x, y), wanted)) << x << ", " << y;
    }
    EXPECT_EQ(easel.draw_calls, 1U);
}

TEST(Sprites, KeepTheirOrderAcrossFormatsTexturesAndSmallBuffers) {
    for (const char* texels : {"0", "3", "50"}) {
        Easel easel({std::string("renderer.buffer_texels=") + texels});
        const Image small = easel.square(4, white);
        const Image apart = easel.images.make("wide", 2100, 4, std::vector(8400, white));
        Pixels wanted(64, 64, Rgba{});
        Dice dice;
        const Pixels seen = easel.draw([&](Canvas& canvas) {
            for (int i = 0; i < 3000; ++i) {
                const int x = dice.below(61);
                const int y = dice.below(61);
                const Vec2 at{float(x), float(y)};
                const Color tint = dice.color();
                switch (i % 1000 < 600 ? 0 : dice.below(4)) {
                case 0: canvas.image(small, at, {.tint = tint}); break;
                case 1:
                    canvas.image(small, at,
                                 {.scale = {2, 2}, .tint = tint, .source = {1, 1, 2, 2}});
                    break;
                case 2: canvas.image(apart, at, {.tint = tint, .source = {2000, 0, 4, 4}}); break;
                default: canvas.rect(Rect::at(at, {4, 4}), tint);
                }
                for (int pixel = 0; pixel < 16; ++pixel) {
                    wanted.values[(y + pixel / 4) * 64 + x + pixel % 4] = {tint.r, tint.g, tint.b};
                }
            }
        });
        EXPECT_TRUE(alike(seen, wanted)) << texels;
    }
}

TEST(Sprites, LookTheSameWhetherOrNotTheyAreKnownToBeOpaque) {
    Easel easel;
    easel.size = easel.output = {600, 600};
    Dice dice;
    std::vector<Color> pixels(size_t{540} * 540);
    std::ranges::generate(pixels, [&] { return dice.color(); });
    const Image opaque = easel.images.make("opaque", 540, 540, pixels);
    const Image updated = easel.images.make("updated", 540, 540);
    easel.images.update(updated, pixels);
    const auto drawn_with = [&](Image image) {
        return easel.draw([&](Canvas& canvas) {
            canvas.clear(blue);
            canvas.image(image, {-9, -9});
            canvas.image(image, {0, 300}, {.tint = {255, 255, 255, 99}});
            canvas.image(image, {300, 0}, {.source = {5, 5, 290, 290}});
            canvas.rect({310, 310, 280, 280}, {255, 0, 0, 99});
            canvas.blend(Blend::Add);
            canvas.image(image, {200, -200});
        });
    };
    EXPECT_TRUE(alike(drawn_with(opaque), drawn_with(updated), 2));

    easel.images.update(opaque, {0, 0, 1, 1}, std::array{Color{0, 0, 0, 0}});
    const Pixels holed = easel.draw([&](Canvas& canvas) {
        canvas.clear(blue);
        canvas.image(opaque, {});
    });
    EXPECT_TRUE(near(holed.at(0, 0), blue));
}

TEST(Sprites, FilterWithNoBleedingAndNoDarkFringe) {
    Easel easel({"canvas.filter=linear"});
    std::array<Image, 9> neighbours{};
    for (int i = 0; i < 9; ++i) {
        neighbours[i] = easel.square(4, i == 4 ? green : red);
    }
    const Image fading = easel.images.make("fading", 2, 1, std::array{white, Color{0, 0, 0, 0}});
    const Image sheet = quarters(easel);

    const auto all_of = [&](Image image, const Style& style) {
        return easel.draw([&](Canvas& canvas) { canvas.image(image, {}, style); });
    };
    EXPECT_TRUE(alike(all_of(neighbours[4], {.scale = {16, 16}}), Pixels(64, 64, {0, 255, 0})));
    EXPECT_TRUE(alike(all_of(sheet, {.scale = {64, 64}, .source = {1, 0, 1, 1}}),
                      Pixels(64, 64, {0, 255, 0})));
    EXPECT_TRUE(alike(easel.draw([&](Canvas& canvas) {
        canvas.clear(white);
        canvas.image(fading, {}, {.scale = {32, 64}});
    }),
                      Pixels(64, 64, {255, 255, 255}), 2));

    // Pixel 24 has its centre 8.5 of the 32 pixels from red's centre to green's.
    EXPECT_TRUE(near(all_of(sheet, {.scale = {32, 32}}).at(24, 0), {187, 68, 0}, 3));
    easel.images.set_filter(sheet, Filter::Nearest);
    EXPECT_TRUE(near(all_of(sheet, {.scale = {32, 32}}).at(24, 0), red));
}

TEST(Sprites, ShowNoSeamBetweenASheetsCellsAtHalfPixels) {
    Easel easel;
    const Image sheet = easel.images.make("sheet", 3, 1, std::array{red, green, red});
    const Pixels seen = easel.draw([&](Canvas& canvas) {
        for (float x = -0.5F; x < 64; x += 8) {
            canvas.image(sheet, {x, 0}, {.scale = {8, 64}, .source = {1, 0, 1, 1}});
        }
    });
    EXPECT_EQ(seen.count({0, 255, 0}), 64U * 64);
}

TEST(Sheets, NumberTheirCellsAndPlayInEachWay) {
    const Sheet sheet{.cell_width = 16, .cell_height = 8, .columns = 3, .margin = 1, .spacing = 2};
    const auto [x, y, width, height] = sheet.cell(5);
    EXPECT_EQ(std::tuple(x, y, width, height), std::tuple(37, 11, 16, 8));

    const auto played = [](Cycle cycle) {
        std::string cells;
        for (int step = -1; step < 8; ++step) {
            cells += std::to_string(Animation{4, 3, 10, cycle}.index(0.1F * float(step) + 0.05F));
        }
        return cells;
    };
    EXPECT_EQ(played(Cycle::Loop), "445645645");
    EXPECT_EQ(played(Cycle::Once), "445666666");
    EXPECT_EQ(played(Cycle::Bounce), "445654565");
}

TEST(Atlas, KeepsEachImageWhileOthersComeAndGoAndStaysSmall) {
    Easel easel;
    Dice dice;
    std::map<uint32_t, int64_t> textures;
    std::vector<std::pair<Image, Color>> live(64);
    for (int frame = 0; frame < 150; ++frame) {
        for (int i = 0; i < (frame == 0 ? 64 : 12); ++i) {
            auto& [image, color] = live[frame == 0 ? i : dice.below(64)];
            easel.images.free(image);
            color = dice.color();
            image = easel.square(1 + dice.below(70), color);
        }
        const tenon_packet& packet = easel.record([&](Canvas& canvas) {
            for (int i = 0; i < 64; ++i) {
                const Image image = live[i].first;
                canvas.image(image, {float(i), 0},
                             {.scale = Vec2{1, 64} / easel.images.size(image).x});
            }
        });
        for (const tenon_texture& texture : std::span(packet.textures, packet.texture_count)) {
            textures[texture.id] = int64_t{texture.width} * texture.height;
        }
        const Pixels seen = easel.render(packet);
        easel.recycle(packet);
        for (int i = 0; i < 128; ++i) {
            ASSERT_TRUE(near(seen.at(i / 2, i % 2 * 63), live[i / 2].second)) << frame;
        }
        ASSERT_EQ(easel.draw_calls, 1U);
    }
    std::erase_if(textures, [](const auto& texture) { return texture.second == 0; });
    ASSERT_EQ(textures.size(), 1U);
    EXPECT_LE(textures.begin()->second, 1024 * 512);
}

TEST(Atlas, OpensFurtherPagesAndFreesThem) {
    Easel easel;
    std::vector<Image> large;
    for (int i = 0; i < 5; ++i) {
        large.push_back(easel.images.make(std::to_string(i), 1400, 1400));
        easel.images.update(large.back(), {1399, 1399, 1, 1},
                            std::array{Color{uint8_t(50 * i), 9, 9}});
    }
    const Drawing corners = [&](Canvas& canvas) {
        for (int i = 0; i < 5; ++i) {
            canvas.image(large[i], {float(i), 0}, {.source = {1399, 1399, 1, 1}});
        }
    };
    const Pixels seen = easel.draw(corners);
    for (int i = 0; i < 5; ++i) {
        EXPECT_TRUE(near(seen.at(i, 0), {uint8_t(50 * i), 9, 9}));
        easel.images.free(large[i]);
    }
    const tenon_packet& packet = easel.record(corners);
    EXPECT_GE(std::ranges::count(std::span(packet.textures, packet.texture_count), 0,
                                 &tenon_texture::width),
              1);
    EXPECT_EQ(inked(easel.render(packet)), Rect{});
}

TEST(Images, AreUpdatedInPartWithoutTouchingAPacketInFlight) {
    Easel easel({"canvas.filter=linear"});
    const Image image = easel.square(8, red);
    const Drawing whole = [&](Canvas& canvas) { canvas.image(image, {}, {.scale = {8, 8}}); };
    const tenon_packet& first = easel.record(whole);
    easel.images.update(image, {4, 0, 4, 8}, std::vector(32, green));
    const tenon_packet& second = easel.record(whole);
    easel.images.update(image, std::vector(64, blue));

    EXPECT_TRUE(near(easel.render(first).at(63, 63), red));
    const Pixels seen = easel.render(second);
    EXPECT_TRUE(near(seen.at(0, 0), red));
    EXPECT_TRUE(near(seen.at(63, 63), green));
    EXPECT_TRUE(near(easel.draw(whole).at(0, 0), blue));
}

TEST(Images, KeepTheirHandleWhenMadeAgainAndShowInTheFrameThatFreesThem) {
    Easel easel;
    const Image first = easel.images.make("made", 1, 1, std::array{red});
    EXPECT_EQ(easel.images.make("made", 2, 1, std::array{green, green}).id, first.id);
    EXPECT_EQ(easel.images.load("made").id, first.id);
    const Pixels seen = easel.draw([&](Canvas& canvas) {
        canvas.image(first, {});
        easel.images.free(first);
        canvas.image(easel.square(1, blue), {5, 0});
    });
    EXPECT_TRUE(near(seen.at(1, 0), green));
    EXPECT_TRUE(near(seen.at(5, 0), blue));
    EXPECT_EQ(inked(easel.draw([&](Canvas& canvas) { canvas.image(first, {}); })), Rect{});

    const Image later = easel.square(3, red);
    easel.images.free(first);
    EXPECT_EQ(easel.images.size(later), (Vec2{3, 3}));
    EXPECT_TRUE(fails([&] { easel.images.set_filter(first, Filter::Linear); }, {"has been freed"}));
}

TEST(Images, NeedNoFramesToBeFreed) {
    Easel easel({"backends.renderer=null"});
    for (int i = 0; i < 70000; ++i) {
        const Image image = easel.images.make("brief", 1, 1);
        ASSERT_EQ(image.id & 0xFFFFU, 1U);
        easel.images.free(image);
    }
}

TEST(Images, RefuseWrongSizesAndAreas) {
    Easel easel({"backends.renderer=null"});
    const Image image = easel.square(4, red);
    EXPECT_TRUE(fails([&] { (void)easel.images.make("vast", 20000, 2); },
                      {"\"vast\"", "20000x2", "16384"}));
    EXPECT_TRUE(fails([&] { (void)easel.images.make_target("flat", 4, 0); }, {"\"flat\"", "4x0"}));
    EXPECT_TRUE(
        fails([&] { easel.images.update(image, std::vector(15, red)); }, {"15 pixels", "4x4"}));
    EXPECT_TRUE(fails(
        [&] {
            easel.images.update(image, {3, 0, 2, 1}, std::vector(2, red));
        },
        {"2x1 at (3, 0)"}));
}

TEST(ImageFiles, MayBeAnyKindOfJpegWhateverTheirName) {
    Easel easel({}, {{"assets/colour.JPG", jpeg_of(16, JCS_RGB, {200, 100, 50}, false)},
                     {"assets/grey.png", jpeg_of(16, JCS_GRAYSCALE, {77}, true)},
                     {"assets/inks.jpg", jpeg_of(16, JCS_CMYK, {255, 128, 0, 128}, false)}});
    const Pixels seen = easel.draw([](Canvas& canvas) {
        canvas.image("colour.JPG", {0, 0});
        canvas.image("grey.png", {16, 0});
        canvas.image("inks.jpg", {32, 0});
    });
    EXPECT_TRUE(near(seen.at(8, 8), {200, 100, 50}, 2));
    EXPECT_TRUE(near(seen.at(24, 8), {77, 77, 77}, 2));
    EXPECT_TRUE(near(seen.at(40, 8), {128, 64, 0}, 2));
}

TEST(ImageFiles, LoadDespiteDamagedOptionalChunks) {
    Easel easel;
    Pixels(2, 2, Rgba{10, 20, 30}).write(easel.folder / "plain.png");
    std::string bytes = read_file(easel.folder / "plain.png");
    std::string wrong_sum = png_chunk("tEXtTitle");
    wrong_sum.back() ^= 1;
    bytes.insert(33,
                 wrong_sum + png_chunk("iCCPno profile") + png_chunk("pHYs?") + png_chunk("tRNS?"));
    easel.folder.write("assets/edited.png", bytes);
    EXPECT_TRUE(near(easel.draw([](Canvas& canvas) { canvas.image("edited.png", {}); }).at(1, 1),
                     {10, 20, 30}));
}

TEST(ImageFiles, AreRefusedWithTheirNameAndTheCause) {
    const std::string jpeg = jpeg_of(64, JCS_RGB, {1, 2, 3}, false);
    std::string vast_jpeg = jpeg;
    vast_jpeg.replace(vast_jpeg.find("\xFF\xC0") + 5, 4, big_endian(40000U << 16U | 30000U));
    const std::string header =
        big_endian(100000) + big_endian(90000) + std::string("\x08\x06\0\0\0", 5);
    Easel easel(
        {"backends.renderer=null"},
        {{"assets/vast.png", "\x89PNG\r\n\x1A\n" + png_chunk("IHDR" + header) + png_chunk("IDAT")},
         {"assets/vast.jpg", vast_jpeg},
         {"assets/short.jpg", jpeg.substr(0, jpeg.size() - 20)},
         {"assets/Ship.png", "GIF89a"}});
    for (const auto& [name, cause] : {std::pair{"vast.png", "100000x90000"},
                                      {"vast.jpg", "30000x40000"},
                                      {"short.jpg", "damaged"},
                                      {"Ship.png", "a PNG or a JPEG"},
                                      {"ship.png", "Letter case"}}) {
        EXPECT_TRUE(fails([&, file = name] { (void)easel.images.load(file); }, {name, cause}));
    }
}

TEST(ImageFiles, ReloadInPlaceAndStayIfTheNewOneIsBroken) {
    Easel easel;
    Pixels(2, 2, Rgba{255, 0, 0}).write(easel.folder / "assets/ship.png");
    const Image ship = easel.images.load("ship.png");
    const Drawing drawing = [&](Canvas& canvas) { canvas.image(ship, {}); };
    EXPECT_EQ(easel.draw(drawing).count({255, 0, 0}), 4U);

    Pixels(3, 3, Rgba{0, 255, 0}).write(easel.folder / "assets/ship.png");
    easel.changed("assets/ship.png");
    EXPECT_EQ(easel.draw(drawing).count({0, 255, 0}), 9U);

    easel.folder.write("assets/ship.png", "half");
    EXPECT_TRUE(fails([&] { easel.changed("assets/ship.png"); }, {"ship.png"}));
    EXPECT_EQ(easel.draw(drawing).count({0, 255, 0}), 9U);
}

} // namespace
} // namespace tenon::test
