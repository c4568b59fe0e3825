#include "core/config/config.hpp"

#include "core/config/toml.hpp"
#include "core/names.hpp"

#include <tenon/input_events.h>

#include <algorithm>
#include <array>

namespace tenon::host {
namespace {

namespace fs = std::filesystem;

constexpr tenon_setting text(const char* key, const char* fallback, const char* choices = nullptr) {
    return {key, fallback, TENON_SETTING_TEXT, 0, 0, 0, choices};
}

constexpr tenon_setting flag(const char* key, const char* fallback) {
    return {key, fallback, TENON_SETTING_BOOLEAN, 0, 0, 0, nullptr};
}

constexpr tenon_setting whole(const char* key, const char* fallback, double low, double high) {
    return {key, fallback, TENON_SETTING_INTEGER, 0, low, high, nullptr};
}

constexpr std::array declarations{
    text("game.module", ""),
    text("game.build", ""),
    text("window.title", ""),
    whole("window.width", "1280", 1, TENON_MAX_WINDOW_SIDE),
    whole("window.height", "720", 1, TENON_MAX_WINDOW_SIDE),
    whole("window.logical_width", "0", 0, TENON_MAX_WINDOW_SIDE),
    whole("window.logical_height", "0", 0, TENON_MAX_WINDOW_SIDE),
    flag("window.vsync", "true"),
    flag("window.fullscreen", "false"),
    text("window.cursor", "visible", "visible|hidden|captured"),
    whole("loop.tick_rate", "60", 1, 1000),
    whole("loop.frame_rate", "0", 0, 10000),
    flag("loop.threaded", "false"),
    text("pack.files", ""),
    text("pack.plugins", ""),
    tenon_setting{"input.dead_zone", "0.2", TENON_SETTING_NUMBER, 0, 0, 0.99, nullptr},
};

std::vector<Choice> choices_in(const Setting& setting) {
    std::vector<Choice> choices;
    for (const Setting* item : setting.items()) {
        Choice choice{item->text(), item->origin};
        if (std::ranges::none_of(choices,
                                 [&](auto& c) { return same_name(c.name, choice.name); })) {
            choices.push_back(std::move(choice));
        }
    }
    if (choices.empty() && setting.key != "input") {
        throw mistake("{}: {} is an empty list. Name a backend, or leave the line out.",
                      setting.origin, setting.path);
    }
    return choices;
}

} // namespace

Config::Config(Setting tree, const fs::path& game_folder)
    : settings(std::move(tree)), folder(fs::weakly_canonical(fs::absolute(game_folder))) {
    const auto read = [&](std::string_view key) {
        return declared_value(settings.find(key),
                              *std::ranges::find(declarations, key, &tenon_setting::key));
    };
    const auto read_whole = [&](std::string_view key) {
        return static_cast<int32_t>(std::get<int64_t>(read(key).value));
    };

    module = {read("game.module").text(), read("game.module").origin};
    build = read("game.build").text();
    window.title = settings.find("window.title") != nullptr ? read("window.title").text()
                                                            : fs::path(module.name).stem().string();
    window.width = read_whole("window.width");
    window.height = read_whole("window.height");
    const int32_t across = read_whole("window.logical_width");
    const int32_t down = read_whole("window.logical_height");
    if ((across == 0) != (down == 0)) {
        throw mistake(
            "{}: a logical size needs both window.logical_width and window.logical_height.",
            read(across != 0 ? "window.logical_width" : "window.logical_height").origin);
    }
    logical_size = logical(across, down);
    window.vsync = std::get<bool>(read("window.vsync").value);
    window.fullscreen = std::get<bool>(read("window.fullscreen").value);
    const std::string cursor = read("window.cursor").text();
    window.cursor = cursor == "captured" ? Cursor::Captured
                    : cursor == "hidden" ? Cursor::Hidden
                                         : Cursor::Visible;
    tick_rate = read_whole("loop.tick_rate");
    frame_rate = read_whole("loop.frame_rate");
    threaded = std::get<bool>(read("loop.threaded").value);
    dead_zone = static_cast<float>(read("input.dead_zone").as(TENON_SETTING_NUMBER).number);

    const std::string& origin = settings.origin;
    backends["window"] = {{"sdl", origin}, {"glfw", origin}, {"sfml", origin}};
    backends["renderer"] = {{"gl", origin}};
    backends["audio"] = {{"openal", origin}};
    backends["net"] = {{"enet", origin}};
    backends["input"] = {{"window", origin}};
    if (const Setting* section = settings.find("backends")) {
        for (const Setting& kind : section->members()) {
            backends[lower(kind.key)] = choices_in(kind);
        }
    }
}

Vec2 logical(int32_t width, int32_t height) {
    const auto side = [](int32_t n) {
        return static_cast<float>(std::min(n, TENON_MAX_WINDOW_SIDE));
    };
    return width > 0 && height > 0 ? Vec2{side(width), side(height)} : Vec2{};
}

std::span<const tenon_setting> host_settings() {
    return declarations;
}

fs::path find_config_file(const fs::path& game) {
    if (fs::is_regular_file(game)) {
        return game;
    }
    if (!fs::is_directory(game)) {
        throw mistake("there is no game at \"{}\". Name a folder that has a tenon.toml, or the "
                      "file itself.",
                      game.string());
    }
    fs::path file = (game / "tenon.toml").lexically_normal();
    if (fs::is_regular_file(file)) {
        return file;
    }
    for (const fs::directory_entry& entry : fs::directory_iterator(game)) {
        if (lower(entry.path().filename().string()).starts_with("tenon.toml")) {
            throw mistake("there is no {}, but there is {}. Rename it.", file.string(),
                          entry.path().filename().string());
        }
    }
    throw mistake("there is no tenon.toml in {}. Name a game's folder, or write one there:\n"
                  "  [game]\n  module = \"NAME\"",
                  fs::weakly_canonical(game).string());
}

} // namespace tenon::host
