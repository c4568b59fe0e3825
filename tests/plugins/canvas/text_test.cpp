#include "../../../plugins/support/text_cache.hpp"
#include "easel.hpp"

#include <hb.h>

namespace tenon::test {
namespace {

const std::string dejavu = DEJAVU_DIR;

/// HarfBuzz's own width for a whole line, in ems.
float shaped_width(const std::string& file, const std::string& text) {
    hb_blob_t* blob = hb_blob_create_from_file(file.c_str());
    hb_face_t* face = hb_face_create(blob, 0);
    hb_font_t* font = hb_font_create(face);
    hb_buffer_t* buffer = hb_buffer_create();
    hb_buffer_add_utf8(buffer, text.c_str(), -1, 0, -1);
    hb_buffer_guess_segment_properties(buffer);
    if (hb_buffer_get_script(buffer) == HB_SCRIPT_INVALID) {
        hb_buffer_set_script(buffer, HB_SCRIPT_LATIN);
    }
    hb_shape(font, buffer, nullptr, 0);
    unsigned count = 0;
    const hb_glyph_position_t* places = hb_buffer_get_glyph_positions(buffer, &count);
    float width = 0;
    for (const hb_glyph_position_t& place : std::span(places, count)) {
        width += float(place.x_advance) / float(hb_face_get_upem(face));
    }
    hb_buffer_destroy(buffer);
    hb_font_destroy(font);
    hb_face_destroy(face);
    hb_blob_destroy(blob);
    return width;
}

Pixels written(Easel& easel, std::string_view text, const TextStyle& style = {}, Vec2 at = {2, 2}) {
    return easel.draw([&](Canvas& canvas) { canvas.text(text, at, style); });
}

size_t glyph_count(Easel& easel, std::string_view text) {
    const tenon_packet& packet = easel.record([&](Canvas& canvas) { canvas.text(text, {}); });
    const size_t count = packet.passes[0].runs[0].count;
    easel.render(packet);
    easel.recycle(packet);
    return count;
}

TEST(Text, IsAsWideAsHarfBuzzShapesIt) {
    Easel easel({"backends.renderer=null"});
    Dice dice;
    const std::string letters = "AVTWYLPFfffiiljtoar.,-'  0123/(){}<=>";
    for (const char* name : {"/DejaVuSans.ttf", "/DejaVuSerif-Bold.ttf", "/DejaVuSansMono.ttf"}) {
        const TextStyle style{.size = 100, .font = easel.fonts.load(dejavu + name)};
        for (int round = 0; round < 150; ++round) {
            std::string text;
            for (int i = dice.below(30); i >= 0; --i) {
                text += round % 3 == 0 ? char(' ' + dice.below(95))
                                       : letters[dice.below(int(letters.size()))];
            }
            ASSERT_NEAR(easel.fonts.measure(text, style).x, 100 * shaped_width(dejavu + name, text),
                        0.01)
                << name << ": " << text;
        }
    }
    for (const std::string text : {"Ταχίστη αλώπηξ", "naïve Tür", "مرحبا بالعالم", "שלום עולם"}) {
        EXPECT_NEAR(easel.fonts.measure(text, {.size = 100}).x,
                    100 * shaped_width(dejavu + "/DejaVuSans.ttf", text), 0.01)
            << text;
    }
}

TEST(TextCache, HoldsAllThatAFrameNeedsAndDropsWhatNoneDoes) {
    TextCache<uint32_t, int, char> cache(64);
    int made = 0;
    const auto show = [&](int first, int count) {
        for (int number = first; number < first + count; ++number) {
            const auto found = cache.get(0, std::to_string(number), [&](std::vector<char>& items) {
                ++made;
                items.push_back(char(number));
                return number;
            });
            ASSERT_EQ(found.summary, number);
            ASSERT_EQ(found.items[0], char(number));
        }
        cache.trim();
    };
    for (int frame = 0; frame < 5; ++frame) {
        show(0, 200);
    }
    EXPECT_EQ(made, 200);
    for (int frame = 1; frame <= 100; ++frame) {
        show(1000 * frame, 10);
    }
    made = 0;
    show(0, 200);
    EXPECT_EQ(made, 200);
}

TEST(Text, IsKernedAndHasLigatures) {
    Easel easel;
    EXPECT_LT(easel.fonts.measure("AV").x,
              easel.fonts.measure("A").x + easel.fonts.measure("V").x - 0.5);
    EXPECT_EQ(glyph_count(easel, "office"), 4U);
    EXPECT_EQ(glyph_count(easel, "لا"), 1U);
    EXPECT_EQ(written(easel, "e\u0301"), written(easel, "é"));
}

TEST(Text, StandsWhereTheFontsMetricsSay) {
    // DejaVu Sans has 2048 units to the em, an ascent of 1901 and a descent of 483. Its "I" is a
    // bar from 201 to 403 and 1493 high, and advances by 604.
    Easel easel;
    const TextStyle style{.size = 51.2F};
    const Vec2 size = easel.fonts.measure("I", style);
    EXPECT_NEAR(size.x, 15.1, 0.01);
    EXPECT_NEAR(size.y, 59.6, 0.01);
    const Pixels bar = written(easel, "I", style, {10, 0});
    EXPECT_EQ(inked(bar), (Rect{15, 10, 6, 38}));
    EXPECT_NEAR(ink(bar), 5.05 * 37.33, 2);
    EXPECT_EQ(inked(written(easel, "I", {.size = 51.2F, .origin = {1, 1}}, {25.1F, 59.6F})),
              inked(bar));
    EXPECT_TRUE(
        near(written(easel, "I", {.size = 51.2F, .color = {0, 200, 100, 128}}, {10, 0}).at(17, 30),
             {0, 100, 50}));
}

TEST(Text, RunsFromTheRightWhereItsScriptDoes) {
    Easel easel;
    easel.size = easel.output = {200, 24};
    const std::string mixed = "ab אבג 12 ד cd";
    const auto x_at = [&](const char* part) {
        return easel.fonts.caret(mixed, mixed.find(part)).x;
    };
    const std::array seen{x_at("ab"), x_at("ד"), x_at("12"), x_at("2"),
                          x_at("ג"),  x_at("ב"), x_at("d")};
    EXPECT_TRUE(std::ranges::is_sorted(seen));
    // U+202D forces the order from the left.
    EXPECT_EQ(written(easel, "אבג"),
              written(easel, "\xE2\x80\xADגבא")); // NOLINT(misc-misleading-*)
    EXPECT_GT(inked(written(easel, "אבג", {.width = 190})).x, 150);
}

TEST(Text, WrapsWithinItsWidthAndLosesNothing) {
    Easel easel;
    easel.size = easel.output = {160, 400};
    Dice dice;
    const std::array words{"a",    "wide",     "well-known", "Supercalifragilistic",
                           "שלום", "漢字漢字", "été",        " "};
    for (int round = 0; round < 25; ++round) {
        std::string text;
        for (int i = 0; i < 6; ++i) {
            text += words[dice.below(words.size())] + std::string(" ");
        }
        const float width = dice.between(30, 150);
        const TextStyle style{.size = 12, .width = width, .align = Align(dice.below(4))};
        ASSERT_LE(easel.fonts.measure(text, style).x, width + 0.1) << text;
        const Pixels seen = written(easel, text, style);
        ASSERT_GE(inked(seen).x, 0) << text;
        ASSERT_LE(inked(seen).x + inked(seen).width, width + 4) << text;
        easel.size = easel.output = {900, 24};
        ASSERT_NEAR(ink(written(easel, text, {.size = 12})), ink(seen), 0.03 * ink(seen)) << text;
        easel.size = easel.output = {160, 400};
    }
}

TEST(Text, ALongOneDrawsOnlyItsLinesInView) {
    Easel easel;
    std::string lines;
    for (int i = 0; i < 2000; ++i) {
        lines += "Åg" + std::to_string(i) + "\n";
    }
    const TextStyle style{.line_spacing = 20 / easel.fonts.measure("").y};
    const Pixels part = written(easel, "Åg999\nÅg1000\nÅg1001\nÅg1002", style, {0, -9});
    EXPECT_EQ(written(easel, lines, style, {0, -9 - 999 * 20}), part);
    EXPECT_LT(glyph_count(easel, lines), 50U);
}

TEST(Text, BreaksAtSpacesAndLineEndsAndAligns) {
    Easel easel;
    const Vec2 word = easel.fonts.measure("one");
    EXPECT_EQ(written(easel, "one one", {.width = word.x}), written(easel, "one\r\none"));
    EXPECT_EQ(easel.fonts.measure("one\n\none", {.line_spacing = 2}), (Vec2{word.x, 6 * word.y}));
    EXPECT_EQ(easel.fonts.measure(""), (Vec2{0, word.y}));
    EXPECT_NEAR(easel.fonts.measure("\tone").x, easel.fonts.measure("    one").x, 0.01);
    EXPECT_EQ(written(easel, "one", {.width = word.x + 20, .align = Align::Right}),
              written(easel, "one", {}, {22, 2}));
    EXPECT_EQ(written(easel, "one", {.width = word.x + 20, .align = Align::Centre}),
              written(easel, "one", {}, {12, 2}));
}

TEST(Text, HasACaretBeforeEachCharacterThatAPointFindsAgain) {
    Easel easel({"backends.renderer=null"});
    const std::string text = "an office é\nwrapped in two";
    const TextStyle style{.width = 100, .align = Align::Centre, .origin = centre};
    for (size_t offset = 0; offset <= text.size(); ++offset) {
        if ((text[offset] & 0xC0) != 0x80) {
            EXPECT_EQ(
                easel.fonts.offset_at(text, easel.fonts.caret(text, offset, style).centre(), style),
                offset);
        }
    }
    EXPECT_NEAR(easel.fonts.caret("none", 4).x, easel.fonts.measure("none").x, 0.01);
    EXPECT_EQ(easel.fonts.offset_at("none", {999, 999}), 4U);
    EXPECT_EQ(easel.fonts.caret("", 9).height, easel.fonts.measure("").y);
}

TEST(Text, MarksBadBytesAndMissingGlyphs) {
    Easel easel;
    const Pixels mark = written(easel, "a\uFFFDb");
    EXPECT_GT(ink(mark), ink(written(easel, "ab")) + 30);
    for (const char* text : {"a\xFF"
                             "b",
                             "a\xC3"
                             "b",
                             "a漢b",
                             "a\x01"
                             "b"}) {
        EXPECT_EQ(written(easel, text), mark) << text;
    }
    Dice dice;
    for (int round = 0; round < 300; ++round) {
        std::string noise(dice.below(40), '\0');
        std::ranges::generate(noise,
                              [&] { return dice.below(3) == 0 ? '\xD7' : char(dice.below(256)); });
        const TextStyle style{.width = dice.between(0, 60)};
        EXPECT_LE(easel.fonts.offset_at(
                      noise, easel.fonts.caret(noise, noise.size() / 2, style).centre(), style),
                  noise.size());
    }
}

TEST(Text, IsAsSharpUnderAZoomOrOnALargerOutputAsAtThatSize) {
    Easel easel;
    const Pixels large = written(easel, "Ag", {.size = 32}, {4, 8});
    EXPECT_EQ(easel.draw([](Canvas& canvas) {
        canvas.scale(2);
        canvas.text("Ag", {2.1F, 3.9F});
    }),
              large);
    easel.size = {16, 16};
    EXPECT_EQ(written(easel, "Ag", {.size = 8}, {1, 2}), large);
    EXPECT_NEAR(ink(easel.draw([](Canvas& canvas) {
                    canvas.rotate(0.3F);
                    canvas.text("Ag", {3, 1}, {.size = 8});
                })),
                ink(large), 0.05 * ink(large));
}

TEST(Text, KeepsItsGlyphsWithinABoundAndStillDrawsRight) {
    Easel easel;
    const Pixels before = written(easel, "Same");
    const Batch kept = easel.batches.record("kept", [](Canvas& canvas) {
        canvas.text("Same", {2, 2});
    });
    uint32_t highest = 0;
    for (int size = 150; size < 300; ++size) {
        const tenon_packet& packet =
            easel.record([&](Canvas& canvas) { canvas.text("WMQ@B", {}, {.size = float(size)}); });
        for (const tenon_region& region : std::span(packet.regions, packet.region_count)) {
            highest = std::max(highest, region.index);
        }
        easel.render(packet);
        easel.recycle(packet);
    }
    EXPECT_LT(highest, 400U);
    EXPECT_EQ(written(easel, "Same"), before);
    EXPECT_TRUE(alike(easel.draw([&](Canvas& canvas) { canvas.batch(kept); }), before, 2));
    EXPECT_TRUE(fails([&] { written(easel, std::string(2 << 20, 'a')); }, {"1 MiB"}));
}

TEST(Fonts, FallBackInOrderAndThenToTheDefault) {
    Easel easel({}, {{"assets/bold.ttf", read_file(dejavu + "/DejaVuSans-Bold.ttf")}});
    const auto in = [&](const char* font, const char* text) {
        return ink(written(easel, text, {.font = easel.fonts.load(font)}));
    };
    // The monospaced font has no Hebrew.
    EXPECT_EQ(in("monospace|bold.ttf", "W"), in("MonoSpace", "W"));
    EXPECT_EQ(in("monospace|bold.ttf", "ש"), in("bold.ttf", "ש"));
    EXPECT_EQ(in("monospace", "ש"), in("sans", "ש"));
    EXPECT_GT(in("bold.ttf", "ש"), 1.3 * in("sans", "ש"));
}

TEST(Fonts, ReloadInPlaceAndAreRefusedWithTheCause) {
    const std::string mono = read_file(dejavu + "/DejaVuSansMono.ttf");
    Easel easel({}, {{"assets/own.ttf", mono}, {"assets/short.ttf", mono.substr(0, 900)}});
    const TextStyle style{.font = easel.fonts.load("own.ttf")};
    EXPECT_NE(written(easel, "fit", style), written(easel, "fit"));
    easel.folder.write("assets/own.ttf", read_file(dejavu + "/DejaVuSans.ttf"));
    easel.changed("assets/own.ttf");
    EXPECT_EQ(written(easel, "fit", style), written(easel, "fit"));

    easel.folder.write("assets/own.ttf", "no font");
    EXPECT_TRUE(fails([&] { easel.changed("assets/own.ttf"); }, {"own.ttf", "TTF or OTF"}));
    EXPECT_EQ(written(easel, "fit", style), written(easel, "fit"));
    EXPECT_TRUE(fails([&] { (void)easel.fonts.load("short.ttf"); }, {"short.ttf"}));
    EXPECT_TRUE(
        fails([&] { (void)easel.fonts.load("own.ttf|gone.otf"); }, {"gone.otf", "no such file"}));
    easel.fonts.free(style.font);
    EXPECT_TRUE(fails([&] { written(easel, "fit", style); }, {"has been freed"}));
}

TEST(Fonts, AreNotLoadedForAGameWithNoText) {
    const auto loaded = [](const char* game) {
        return run_headless(sample(game),
                            {"--ticks", "1", "--set", "backends.renderer=null", "--set",
                             "game.settings.page=text"},
                            {"LD_DEBUG=files"})
            .err;
    };
    EXPECT_NE(loaded("gallery").find("libharfbuzz"), std::string::npos);
    EXPECT_EQ(loaded("hello").find("libharfbuzz"), std::string::npos);
}

} // namespace
} // namespace tenon::test
