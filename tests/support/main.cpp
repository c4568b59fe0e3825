// Keeps every test away from the desktop, the sound card and the files of whoever runs it.

#include "support/scratch.hpp"

#include <gtest/gtest.h>

int main(int argc, char** argv) { // NOLINT(bugprone-exception-escape): that fails the test.
    using namespace tenon::test;
    const Scratch home;
    for (const char* variable : {"DISPLAY", "WAYLAND_DISPLAY", "XMODIFIERS", "SDL_VIDEODRIVER"}) {
        unsetenv(variable);
    }
    for (const char* variable : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"}) {
        setenv(variable, home.path().c_str(), 1);
    }
    setenv("XDG_CACHE_HOME", (build_folder / "tests/cache").c_str(), 1);
    // For LD_PRELOAD, which cannot name a path with a space.
    setenv("LD_LIBRARY_PATH", (build_folder / "tests").c_str(), 1);
    setenv("ALSOFT_DRIVERS", "null", 1);
    setenv("TENON_PLUGIN_PATH", fixtures_folder.c_str(), 1);
    setenv("RC_PARAMS", "seed=7", 0);
    // A sanitizer's report fails the test, whatever becomes of the child that made it.
    const Scratch reports;
    const std::string log = "log_path='" + (reports / "report").string() + "'";
    setenv("ASAN_OPTIONS", (log + ":handle_segv=0").c_str(), 0); // `tenon` reports crashes itself.
    setenv("UBSAN_OPTIONS", log.c_str(), 0);

    testing::InitGoogleTest(&argc, argv);
    const int status = RUN_ALL_TESTS();
    for (const fs::path& report : fs::directory_iterator(reports.path())) {
        std::cerr << read_file(report);
    }
    return fs::is_empty(reports.path()) ? status : 1;
}
