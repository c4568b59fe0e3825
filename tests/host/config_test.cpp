// tenon.toml and the command line: what is accepted, and what is said of the rest.

#include "support/pixels.hpp"
#include "support/stage.hpp"

namespace tenon::test {
namespace {

Outcome run_with_file(const std::string& toml, const Words& options = {}) {
    const Scratch game;
    game.write("tenon.toml", toml);
    return run(tenon_program + Words{"run", game.path(), "--ticks", "1"} + options);
}

TEST(Config, EachMistakeIsNamedWithItsLineAndItsMend) {
    const std::string game = "[game]\nmodule = \"hello\"\n";
    const std::vector<std::pair<std::string, Words>> mistakes{
        {game + "[backends]\nwindow = \"glwf\"",
         {"tenon.toml:4", "Did you mean \"glfw\"?", "headless", "lib/tenon"}},
        {game + "[backends]\nwindow = []", {"tenon.toml:4", "empty list"}},
        {game + "[backends]\nwindw = \"sdl\"", {"tenon.toml:4", "Did you mean \"window\"?"}},
        {game + "[backends]\ninput = [\"sld\"]", {"tenon.toml:4", "Did you mean \"sdl\"?"}},
        {game + "[window]\nwidht = 3", {"tenon.toml:4", "Did you mean \"window.width\"?"}},
        {game + "[windwo]\nwidth = 3", {"tenon.toml:4", "Did you mean \"window.width\"?"}},
        {game + "vsync = true", {"tenon.toml:3", "Did you mean \"window.vsync\"?"}},
        {game + "[window]\nwidth = \"3\"", {"tenon.toml:4", "a whole number"}},
        {game + "[window]\nwidth = 0", {"tenon.toml:4", "from 1 to 16384"}},
        {game + "[window]\ncursor = \"hiden\"", {"tenon.toml:4", "Did you mean \"hidden\"?"}},
        {game + "[loop]\ntick_rate = nan", {"tenon.toml:4", "a whole number"}},
        {game + "[canvas]\nfilter = \"liner\"", {"tenon.toml:4", "Did you mean \"linear\"?"}},
        {game + "[actions]\nfire = [\n\"Spcae\"]", {"tenon.toml:5", "Did you mean \"Space\"?"}},
        {game + "[actions]\nfire = \"pad:suoth\"", {"tenon.toml:4", "\"pad:south\""}},
        {game + "[window]\ntitle = “Hello”", {"tenon.toml:4", "straight"}},
        {game + "# caf\xE9", {"tenon.toml:3", "UTF-8"}},
        {game + std::string(20000, '#'), {"tenon.toml:3", "16 KiB"}},
        {game + "[game.settings]\nx = " + std::string(50, '[') + std::string(50, ']'),
         {"tenon.toml:4", "32 deep"}},
        {game + std::string(1 << 20, '\n'), {"tenon.toml is larger than 1 MiB"}},
        {std::string("\xFF\xFE[\0g\0", 6), {"tenon.toml:1", "UTF-8"}},
        {"[game]\nmodule = \"helo\"", {"tenon.toml:2", "Did you mean \"hello\"?"}},
        {"", {"game.module is not set"}},
    };
    for (const auto& [toml, phrases] : mistakes) {
        EXPECT_TRUE(run_with_file(toml).ended(2, phrases)) << toml.substr(0, 80);
    }
}

TEST(Config, EachWrongCommandLineIsNamed) {
    const std::vector<std::pair<Words, Words>> mistakes{
        {{"--set", "window.width=wide"}, {"--set window.width=wide", "a whole number"}},
        {{"--set", "window"}, {"KEY=VALUE"}},
        {{"--window", "sld"}, {"--window sld", "Did you mean \"sdl\"?"}},
        {{"--ticks", "-1"}, {"--ticks"}},
        {{"--sede", "1"}, {"Did you mean \"--seed\"?"}},
        {{"--trace", "same", "--record", "same"}, {"--record and --trace"}},
    };
    for (const auto& [options, phrases] : mistakes) {
        EXPECT_TRUE(run_with_file("game.module = 'hello'", options).ended(2, phrases));
    }
    EXPECT_TRUE(run(tenon_program + Words{"rnu"}).ended(2, {"Did you mean \"run\"?"}));
    EXPECT_TRUE(run(tenon_program + Words{"run", "/nowhere"}).ended(2, {"/nowhere", "tenon.toml"}));
}

TEST(Config, AFileAsWindowsSavesItWorksLikeACleanOne) {
    const Scratch game;
    fs::copy(sample("hello") / "assets", game / "assets");
    game.write("tenon.toml", "\xEF\xBB\xBF[game]\r\nmodule = \"Hello\"\r\n[backends]\r\n"
                             "window = \"HEADLESS\"\r\n[window]\r\nwidth = 70\r\nheight = 30\r\n"
                             "[actions]\r\nfire = [\"SPACE\", \"Mouse:Left\"]\r\n");
    ASSERT_TRUE(run(tenon_program + Words{"run", game / "tenon.toml", "--ticks", "1",
                                          "--screenshot", game / "a.png"})
                    .succeeded());
    EXPECT_EQ(Pixels::read(game / "a.png").width, 70);
}

TEST(Config, AGameReadsItsOwnSettings) {
    Script game;
    const Stage stage(game, {"game.settings.name=12", "game.settings.speed=2",
                             "game.settings.levels=[{name='one'}, {name='two'}]",
                             "game.settings.lives=300"});
    const Host host = stage.now().host;
    EXPECT_EQ(host.setting<std::string>("name"), "12");
    EXPECT_EQ(host.setting<float>("speed"), 2);
    EXPECT_EQ(host.setting<std::string>("levels[1].name"), "two");
    EXPECT_EQ(host.setting("absent", 5), 5);
    EXPECT_TRUE(fails([&] { std::ignore = host.setting<bool>("speed"); }, {"true or false"}));
    EXPECT_TRUE(fails([&] { std::ignore = host.setting<uint8_t>("lives"); }, {"0 to 255"}));
}

TEST(Config, ARunThatCannotStartLeavesItsOutputFilesAlone) {
    const Scratch scratch;
    scratch.write("old.jsonl", "precious");
    EXPECT_TRUE(run_with_file("game.module = 'hello'", {"--record", scratch / "old.jsonl"})
                    .ended(1, {"no display"}));
    EXPECT_EQ(read_file(scratch / "old.jsonl"), "precious");
    EXPECT_TRUE(run_headless(sample("hello"), {"--screenshot", scratch / "no/a.png"})
                    .ended(1, {"cannot write", "no/a.png"}));
}

} // namespace
} // namespace tenon::test
