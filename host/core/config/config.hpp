// What a game's tenon.toml says, with the host's own settings read and checked.
#pragma once

#include "core/config/setting.hpp"

#include <tenon/display.hpp>
#include <tenon/vec2.hpp>

#include <filesystem>
#include <map>
#include <span>

namespace tenon::host {

/// The name of a plugin, and where it was written.
struct Choice {
    std::string name;
    std::string origin;

    bool operator==(const Choice& other) const { return name == other.name; }
};

struct WindowSettings {
    std::string title;
    int32_t width = 0;
    int32_t height = 0;
    bool vsync = false;
    bool fullscreen = false;
    Cursor cursor = Cursor::Visible;
};

struct Config {
    /// Throws for a mistake in the host's own settings. `validate` checks the rest.
    Config(Setting tree, const std::filesystem::path& game_folder);

    Setting settings;
    std::filesystem::path folder; ///< Absolute.
    Choice module;
    std::string build; ///< A shell command, or empty.
    std::map<std::string, std::vector<Choice>, std::less<>> backends; ///< By kind, with defaults.
    WindowSettings window;
    Vec2 logical_size;
    int32_t tick_rate = 0;
    int32_t frame_rate = 0; ///< 0 follows the display.
    bool threaded = false;
    float dead_zone = 0;
};

/// A logical size within its limits, or zero for none.
Vec2 logical(int32_t width, int32_t height);

/// The settings that the host itself declares. Their keys include their sections.
std::span<const tenon_setting> host_settings();

/// The file that the argument of `tenon run` means.
std::filesystem::path find_config_file(const std::filesystem::path& game);

} // namespace tenon::host
