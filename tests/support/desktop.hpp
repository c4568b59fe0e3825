// An X server of the test's own.
#pragma once

#include "support/pixels.hpp"
#include "support/process.hpp"

namespace tenon::test {

inline const Words window_libraries{"sdl", "glfw", "sfml"};

/// For INSTANTIATE_TEST_SUITE_P: names each test after its string.
inline std::string named_after_it(const testing::TestParamInfo<std::string>& info) {
    return info.param;
}

/// Xvfb at 1600x900, with the openbox window manager. DISPLAY names it while this lives.
class Desktop {
public:
    explicit Desktop(const Words& server_options = {});
    ~Desktop();
    Desktop(const Desktop&) = delete;
    Desktop& operator=(const Desktop&) = delete;

    /// Waits for the visible window with this title.
    static unsigned long find_window(const std::string& title);

    /// What the server holds of a window.
    static Pixels grab(unsigned long window);

private:
    Process server_;
    std::optional<Process> window_manager_;
};

} // namespace tenon::test
