// `tenon pack`

#include "support/desktop.hpp"
#include "support/sanitizers.hpp"

#include <gmock/gmock.h>

#include <map>

namespace tenon::test {
namespace {

using testing::AllOf;
using testing::ContainsRegex;
using testing::HasSubstr;
using testing::Not;
using testing::UnorderedElementsAre;
using testing::UnorderedElementsAreArray;

/// It packs quickly, as it has no window library.
const std::string small_game = "game.module = 'hello'\nbackends.window = 'headless'\n";

/// The size and time of each file beneath a folder.
std::map<std::string, std::pair<uintmax_t, fs::file_time_type>> snapshot(const fs::path& folder) {
    std::map<std::string, std::pair<uintmax_t, fs::file_time_type>> files;
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder)) {
        if (entry.is_regular_file()) {
            files[entry.path().lexically_relative(folder)] = {entry.file_size(),
                                                              entry.last_write_time()};
        }
    }
    return files;
}

Words files_beneath(const fs::path& folder) {
    Words names;
    for (const auto& [name, stamp] : snapshot(folder)) {
        names.push_back(name);
    }
    return names;
}

class Pack : public testing::Test {
public:
    Pack() {
        scratch.write("game/tenon.toml", small_game);
        fs::copy(sample("hello") / "assets", game / "assets");
    }

    [[nodiscard]] Outcome pack(const fs::path& what) const {
        return run(tenon_program + Words{"pack", what, out});
    }

    [[nodiscard]] Outcome pack_with(const std::string& further_settings) const {
        scratch.write("game/tenon.toml", small_game + further_settings);
        return pack(game);
    }

    [[nodiscard]] Outcome play(const Words& options, const Words& variables = {}) const {
        return run(Words{out / "play", "--window", "headless", "--fast"} + options,
                   Words{"TENON_PLUGIN_PATH="} + variables);
    }

    /// The loader's log of a run on a machine whose only listed library is this libpng.
    [[nodiscard]] std::string
    loaded_on_a_machine_with(const std::string& libpng,
                             const std::string& abi = "libc6,x86-64") const {
        scratch.write("system/" + libpng, "");
        fs::remove(scratch / "libpng16.so.16");
        fs::create_symlink("system/" + libpng, scratch / "libpng16.so.16");
        const std::string listing = "libpng16.so.16 (" + abi + ") => libpng16.so.16";
        scratch.write("bin/ldconfig", "#!/bin/sh\necho '" + listing + "'\n");
        fs::permissions(scratch / "bin/ldconfig", fs::perms::owner_all);
        const Outcome played =
            run({"env", "-C", scratch.path(), "LD_DEBUG=libs", out / "play", "--window", "headless",
                 "--ticks", "1"},
                {"PATH=" + (scratch / "bin").string() + ":" + std::getenv("PATH")});
        EXPECT_EQ(played.status, 0);
        return played.err;
    }

    const Scratch scratch;
    const fs::path game = scratch / "game";
    const fs::path out = scratch / "out";
};

TEST_F(Pack, PlaysTheSamePictureWhenMovedAndCalledThroughALink) {
    const Words options{"--window", "headless", "--fast", "--seed", "3", "--ticks", "20"};
    ASSERT_TRUE(pack(sample("asteroids")).succeeded());
    const fs::path moved = scratch / "it's: \"here\"; $HOME";
    fs::rename(out, moved);
    fs::create_symlink(moved / "play", scratch / "link");

    ASSERT_TRUE(
        run(Words{"env", "-C", scratch.path(), "./link", "--screenshot", "packed.png"} + options)
            .succeeded());
    ASSERT_TRUE(run(tenon_program + Words{"run", sample("asteroids")} + options +
                    Words{"--screenshot", scratch / "loose.png"})
                    .succeeded());
    EXPECT_EQ(Pixels::read(scratch / "packed.png"), Pixels::read(scratch / "loose.png"));
    EXPECT_TRUE(run({scratch / "link", "--tick", "1"}).ended(2, {"\"--ticks\""}));

    EXPECT_THAT(files_beneath(moved / "lib/tenon"),
                UnorderedElementsAre("asteroids.so", "audio_openal.so", "canvas.so",
                                     "renderer_gl.so", "storage.so", "typesetter.so",
                                     "window_glfw.so", "window_headless.so", "window_sdl.so",
                                     "window_sfml.so"));
}

TEST_F(Pack, HasEveryLibraryButGlibcGlAndTheDisplaysWithItsLicence) {
    SKIP_IF_SANITIZED("that build links other libraries than a released one");
    ASSERT_TRUE(pack(sample("hello")).succeeded());
    const auto the_players = ContainsRegex(
        "^(ld-|lib(c|m|dl|pthread)\\.|lib(GL|EGL|gbm|drm|X11|Xext|Xi|Xrandr|Xcursor|Xfixes|xcb|"
        "wayland-client))");
    const std::string index = read_file(out / "licences/README.txt");
    for (const std::string& file : files_beneath(out)) {
        if (file.starts_with("lib/spare/lib")) {
            const std::string name = fs::path(file).filename();
            EXPECT_THAT(name, Not(the_players));
            std::istringstream row(index.substr(index.find("\n" + name + " ")));
            std::string licence;
            row >> licence >> licence;
            EXPECT_NE(read_file(out / "licences" / licence), "") << name;
        }
        std::istringstream needs(
            run({"sh", "-c", "objdump -p \"$0\" | sed -n 's/NEEDED//p'", out / file}).out);
        for (std::string name; needs >> name;) {
            if (!fs::exists(out / "lib/spare" / name / name)) {
                EXPECT_THAT(name, the_players) << file;
            }
        }
    }
    EXPECT_THAT(read_file(out / "licences/Tenon.txt"), HasSubstr("The Tenon authors"));
    EXPECT_THAT(read_file(out / "licences/DejaVu.txt"), HasSubstr("Bitstream"));
    EXPECT_THAT(read_file(out / "licences/common/LGPL-2.1"), HasSubstr("LESSER"));
}

TEST_F(Pack, UsesASpareLibraryOnlyIfThePlayersIsOlderOrMissing) {
    SKIP_IF_SANITIZED("that build links other libraries than a released one");
    ASSERT_TRUE(pack(game).succeeded());
    const auto spare = ContainsRegex("calling init: [^\n]*/spare/libpng16.so.16/");
    EXPECT_THAT(loaded_on_a_machine_with("libpng16.so.16.9.0"), spare);
    EXPECT_THAT(loaded_on_a_machine_with("libpng16.so.16.100.0"), Not(spare));
    EXPECT_THAT(loaded_on_a_machine_with("libpng16.so.16.100.0", "libc6"), spare) << "32 bits";

    // Here every version is the same.
    EXPECT_THAT(play({"--ticks", "1"}, {"LD_DEBUG=libs"}).err,
                AllOf(HasSubstr("libpng16"), Not(HasSubstr("/spare/"))));
}

TEST_F(Pack, HasServicesThatAreAskedForLateOrByOtherServicesAndTheGamesOwnLibraries) {
    scratch.write("game/tenon.toml", "game.module = 'latecomer'\n"
                                     "backends = {window = 'headless', renderer = 'null'}");
    ASSERT_TRUE(pack(game).ended(0, {"licence of liblateness.so"}));
    EXPECT_THAT(files_beneath(out / "lib/tenon"),
                UnorderedElementsAre("canvas.so", "diary.so", "latecomer.so", "renderer_null.so",
                                     "storage.so", "typesetter.so", "window_headless.so"));
    EXPECT_TRUE(play({"--ticks", "501"}, {"LD_DEBUG=libs"})
                    .ended(0, {"the diary has 0 pages",
                               "calling init: " + (out / "bin/../lib/liblateness.so").string()}));
}

TEST_F(Pack, HasPluginsThatOnlyItsSettingsCallFor) {
    ASSERT_TRUE(pack_with("audio.volume = 0.5\nbackends.net = 'enet'\n"
                          "pack.plugins = ['renderer_null']")
                    .succeeded());
    EXPECT_TRUE(play({"--ticks", "1", "--set", "backends.renderer=null"}).succeeded());
    EXPECT_TRUE(pack_with("pack.plugins = 'storag'").ended(2, {"tenon.toml:3", "\"storage\""}));
}

TEST_F(Pack, HasTheFilesThatItsSettingsNameEvenAboveItsFolderAndNoOthers) {
    scratch.write("game/it's.toml", R"(
        game = {module = '../built/hello.so', settings = {maps = ['maps/'], name = '.', far = '..'}}
        window.title = 'notes.txt'
        backends.window = 'headless'
        post.chain = '../looks/post.json'
        pack.files = 'CREDITS')");
    scratch.write("looks/post.json", R"(// A comment
        {"define": {"red": {"Shader": "glsl/red.glsl"}}, "effects": [{"effect": "red"}]})");
    scratch.write("looks/glsl/red.glsl", "vec4 effect(vec2 uv) { return vec4(1, 0, 0, 1); }");
    for (const char* file : {"game/maps/1", "game/CREDITS", "game/notes.txt", "looks/old.json",
                             "art/linked.txt", "built/other.so"}) {
        scratch.write(file, "text");
    }
    fs::copy(plugins_folder / "hello.so", scratch / "built");
    fs::create_directory_symlink("../../art", game / "assets/art");
    fs::create_symlink("nowhere", game / "assets/.#lock");

    ASSERT_TRUE(pack(game / "it's.toml").ended(0, {".#lock is left out"}));
    EXPECT_THAT(files_beneath(out / "game"),
                UnorderedElementsAreArray<std::string>(
                    {"built/hello.so", "game/it's.toml", "game/CREDITS", "game/maps/1",
                     "game/assets/sprite.png", "game/assets/art/linked.txt", "looks/post.json",
                     "looks/glsl/red.glsl"}));
    for (const char* folder : {"game", "built", "looks", "art"}) {
        fs::remove_all(scratch / folder);
    }
    ASSERT_TRUE(play({"--ticks", "1", "--screenshot", scratch / "a.png"}).succeeded());
    EXPECT_EQ(Pixels::read(scratch / "a.png").at(99, 99), (Rgba{255, 0, 0}));
}

TEST_F(Pack, BuildsTheGameFirstAndNeverTakesAStaleModule) {
    scratch.write("game/tenon.toml", "game = {module = 'mine', build = 'cp source mine.so'}\n"
                                     "backends.window = 'headless'");
    for (const char* module : {"drift.so", "hello.so"}) {
        fs::copy(plugins_folder / module, game / "source", fs::copy_options::overwrite_existing);
        ASSERT_TRUE(pack(game).succeeded());
        EXPECT_TRUE(read_file(out / "lib/tenon/mine.so") == read_file(game / "source"));
    }
    fs::remove(game / "source");
    EXPECT_TRUE(pack(game).ended(1, {"game.build failed"}));
}

TEST_F(Pack, GoesInTheGamesFolderButInNoneThatIsPacked) {
    const auto pack_into = [&](const fs::path& folder) {
        return run(tenon_program + Words{"pack", game, folder});
    };
    fs::create_directory(scratch / "art");
    fs::create_directory_symlink("../../art", game / "assets/art");
    for (const fs::path& inside : {game / "assets/out", scratch / "art/out"}) {
        EXPECT_TRUE(pack_into(inside).ended(1, {"Pack into another folder"}));
        EXPECT_FALSE(fs::exists(inside));
    }
    EXPECT_TRUE(pack_into(game / "assets2").succeeded());
}

TEST_F(Pack, HasAProgramThatOnlyPlays) {
    ASSERT_TRUE(pack(game).succeeded());
    const Words packed{out / "bin/tenon"};
    EXPECT_TRUE(run(packed + Words{"new", "game", scratch / "a"}).ended(1, {"only plays"}));
    EXPECT_TRUE(run(packed + Words{"pack", out / "game", scratch / "a"}).ended(1, {"only plays"}));
    EXPECT_FALSE(fs::exists(scratch / "a"));
}

TEST_F(Pack, RefusesWhatItDidNotMake) {
    scratch.write("out", "precious");
    EXPECT_TRUE(pack(game).ended(1, {"did not make"}));
    EXPECT_EQ(read_file(out), "precious");
    fs::remove(out);

    scratch.write("out/play", "precious");
    EXPECT_TRUE(pack(game).ended(1, {"did not make"}));
    EXPECT_THAT(files_beneath(out), UnorderedElementsAre("play"));
    EXPECT_EQ(read_file(out / "play"), "precious");
}

TEST_F(Pack, ReplacesItsOwnFilesAndKeepsOthers) {
    fs::create_directory(out);
    scratch.write("game/assets/old/a.txt", "old");
    ASSERT_TRUE(pack(game).succeeded());
    scratch.write("out/game/notes.txt", "precious");
    fs::remove_all(game / "assets/old");
    scratch.write("game/assets/old", "now a file");
    ASSERT_TRUE(pack(game).succeeded());
    EXPECT_THAT(files_beneath(out / "game"),
                UnorderedElementsAre("assets/old", "assets/sprite.png", "notes.txt", "tenon.toml"));

    scratch.write("game/notes.txt", "mine");
    EXPECT_TRUE(pack_with("pack.files = 'notes.txt'").ended(1, {"notes.txt is in the way"}));
    EXPECT_EQ(read_file(out / "game/notes.txt"), "precious");
}

TEST_F(Pack, ThatFailsLeavesAllAsItWas) {
    const auto pack_on_a_full_disk = [&] {
        return run(Words{"sh", "-c", "trap '' XFSZ; ulimit -f 100; exec \"$@\"", "sh"} +
                   tenon_program + Words{"pack", game, out});
    };
    EXPECT_TRUE(pack_on_a_full_disk().ended(1, {"free space"}));
    EXPECT_FALSE(fs::exists(out));

    ASSERT_TRUE(pack(game).succeeded());
    const auto before = snapshot(out);
    EXPECT_TRUE(pack_on_a_full_disk().ended(1, {"free space"}));
    EXPECT_TRUE(pack(out / "game").ended(1, {"is itself in"}));
    EXPECT_TRUE(pack_with("pack.files = 'absent'").ended(1, {"tenon.toml:3", "absent"}));
    EXPECT_TRUE(pack_with("window.width = 0").ended(2, {"tenon.toml:3"}));
    scratch.write("game/post.json", R"({"define": {"a": {"shader": "gone.glsl"}}})");
    EXPECT_TRUE(pack_with("post.chain = 'post.json'").ended(1, {"post.json", "gone.glsl"}));
    EXPECT_TRUE(pack_with("post.chain = '" + (game / "post.json").string() + "'")
                    .ended(2, {"Write it as \"./post.json\""}));
    fs::create_directory_symlink(".", game / "assets/loop");
    EXPECT_TRUE(pack_with("").ended(1, {"loop is a link"}));
    fs::remove_all(game / "assets");
    fs::create_directory_symlink("../unmounted", game / "assets");
    EXPECT_TRUE(pack(game).ended(1, {"assets is a link to ../unmounted"}));
    EXPECT_TRUE(snapshot(out) == before);
}

} // namespace
} // namespace tenon::test
