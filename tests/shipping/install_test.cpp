// The ways in which another project gets Tenon.

#include "support/process.hpp"
#include "support/sanitizers.hpp"

#include <gmock/gmock.h>

namespace tenon::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

const Words one_tick{"--window", "headless", "--ticks", "1"};

/// An installed copy that has since been moved.
class Installed : public testing::Test {
protected:
    void SetUp() override {
        ASSERT_TRUE(
            run({"cmake", "--install", build_folder, "--prefix", scratch / "first"}).succeeded());
        fs::rename(scratch / "first", prefix);
    }

public:
    const Scratch scratch;
    const fs::path prefix = scratch / "moved, at last";
    const fs::path project = scratch / "thing";
    const Words tenon{prefix / "bin/tenon"};
};

TEST_F(Installed, RunsItsSamplesAndNamesNoPathOfTheBuild) {
    EXPECT_TRUE(
        run(tenon + Words{"run", prefix / "share/tenon/games/asteroids"} + one_tick).succeeded());
    EXPECT_THAT(run(tenon + Words{"plugins"}, {"TENON_PLUGIN_PATH="}).out,
                AllOf(HasSubstr((prefix / "lib/tenon/canvas.so").string()),
                      Not(HasSubstr(plugins_folder.string()))));
    EXPECT_EQ(run({"grep", "-rlIF", "-e", source_folder.string() + "/", "-e", scratch / "first",
                   prefix / "lib"})
                  .out,
              "");
    EXPECT_THAT(read_file(prefix / "share/tenon/licences/DejaVu.txt"), HasSubstr("Bitstream"));
}

TEST_F(Installed, ServesFindPackageWithItsVersion) {
    ASSERT_TRUE(run(tenon + Words{"new", "c-game", project}).succeeded());
    ASSERT_TRUE(run({"cmake", "-S", project, "-B", project / "build"}).succeeded());
    ASSERT_TRUE(run({"cmake", "--build", project / "build"}).succeeded());
    EXPECT_TRUE(run(tenon + Words{"run", project} + one_tick).succeeded());

    const auto ask_for = [&](const std::string& version) {
        scratch.write("asker/CMakeLists.txt", "cmake_minimum_required(VERSION 3.25)\n"
                                              "project(asker NONE)\n"
                                              "find_package(Tenon " +
                                                  version + " REQUIRED)\n");
        return run({"cmake", "-S", scratch / "asker", "-B", scratch / version,
                    "-DCMAKE_PREFIX_PATH=" + prefix.string()});
    };
    EXPECT_TRUE(ask_for("0.1").succeeded());
    EXPECT_TRUE(ask_for("99").ended(1, {"compatible"}));
}

TEST_F(Installed, ServesPkgConfigWithTheKit) {
    scratch.write("thing/tenon.toml", "game.module = 'thing'");
    scratch.write("thing/game.cpp", "#include <tenon/kit/scenes.hpp>\n"
                                    "struct Empty : tenon::Scene {};\n"
                                    "TENON_GAME(tenon::SceneGame<Empty>)\n");
    // pkgconf 1.8 puts a backslash before each byte of another script, which make's shell removes.
    scratch.write("thing/Makefile", "thing.so: game.cpp\n\tc++ -std=c++20 -shared -o $@ $< "
                                    "$(shell pkg-config --cflags --libs tenon)\n");
    ASSERT_TRUE(
        run({"make", "-C", project}, {"PKG_CONFIG_PATH=" + prefix.string() + "/lib/pkgconfig"})
            .succeeded());
    EXPECT_TRUE(run(tenon + Words{"check", project}).succeeded());
}

TEST(DebianPackage, DependsOnWhatIsLinkedOpenedOrRunAndHasItsNotices) {
    SKIP_IF_SANITIZED("it runs only the packaging tools");
    const Scratch scratch;
    ASSERT_TRUE(run({"cpack", "--config", build_folder / "CPackConfig.cmake", "-B", scratch.path(),
                     "-D", "CPACK_DEBIAN_FILE_NAME=tenon.deb"})
                    .succeeded());
    EXPECT_THAT(run({"dpkg-deb", "--field", scratch / "tenon.deb", "Depends"}).out,
                AllOf(HasSubstr("libharfbuzz0b"), HasSubstr("libegl1"), HasSubstr("g++")));
    ASSERT_TRUE(
        run({"dpkg-deb", "--extract", scratch / "tenon.deb", scratch / "root"}).succeeded());
    EXPECT_THAT(read_file(scratch / "root/usr/share/doc/tenon/copyright"),
                AllOf(HasSubstr("The Tenon authors"), HasSubstr("Bitstream")));
    EXPECT_TRUE(run(Words{scratch / "root/usr/bin/tenon", "run",
                          scratch / "root/usr/share/tenon/games/hello"} +
                    one_tick)
                    .succeeded());
}

TEST(Subproject, ImposesNothingOnAParentInOneLanguage) {
    SKIP_IF_SANITIZED("it builds Tenon anew, without them");
    for (const auto& [language, source] :
         {std::pair<std::string, std::string>{"C", "c-game/game.c"}, {"CXX", "game/game.cpp"}}) {
        const Scratch parent;
        parent.write("CMakeLists.txt", R"(cmake_minimum_required(VERSION 3.25)
            project(parent LANGUAGES ${language})
            enable_testing()
            include(FetchContent)
            FetchContent_Declare(Tenon SOURCE_DIR "${tenon}")
            FetchContent_MakeAvailable(Tenon)
            tenon_add_plugin(asteroids "${tenon}/templates/${source}")
            add_test(NAME check COMMAND Tenon::tenon check $<TARGET_FILE:asteroids>))");
        const fs::path build = parent / "build";
        ASSERT_TRUE(run({"cmake", "-S", parent.path(), "-B", build, "-GNinja",
                         "-DCMAKE_EXPORT_COMPILE_COMMANDS=ON", "-Dlanguage=" + language,
                         "-Dsource=" + source, "-Dtenon=" + source_folder.string()})
                        .succeeded());
        EXPECT_THAT(read_file(build / "compile_commands.json"), Not(HasSubstr("-Wall")));
        EXPECT_THAT(run({"ctest", "--test-dir", build, "-N"}).out, HasSubstr("Total Tests: 1\n"));
        EXPECT_TRUE(run({"cmake", "--install", build, "--prefix", parent / "out"}).succeeded());
        EXPECT_FALSE(fs::exists(parent / "out"));

        ASSERT_TRUE(run({"cmake", "--build", build, "--target", "asteroids"}).succeeded());
        EXPECT_TRUE(run(tenon_program + Words{"check", build / "asteroids.so"}).succeeded());
    }
}

} // namespace
} // namespace tenon::test
