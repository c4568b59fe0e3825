#include "core/events/header.hpp"

#include "core/events/event_reader.hpp"
#include "core/names.hpp"

#include <algorithm>
#include <cmath>

namespace tenon::host {
namespace {

using Json = nlohmann::json;

constexpr uint64_t format_version = 1;

/// A member of the header that stands for a setting.
struct Mirror {
    const char* member;
    const char* section;
    const char* key; ///< Null for the whole section.
};

constexpr std::array mirrors{
    Mirror{"tick_rate", "loop", "tick_rate"},
    Mirror{"width", "window", "width"},
    Mirror{"height", "window", "height"},
    Mirror{"dead_zone", "input", "dead_zone"},
    Mirror{"logical_width", "window", "logical_width"},
    Mirror{"logical_height", "window", "logical_height"},
    Mirror{"settings", "game", "settings"},
    Mirror{"actions", "actions", nullptr},
};

void convert(const Json& json, Setting& into) {
    if (json.is_structured()) {
        into.value = json.is_array() ? Setting::Value(Setting::List{}) : Setting::Table{};
        for (const auto& item : json.items()) {
            convert(item.value(), into.add(json.is_array() ? "" : item.key(), into.origin));
        }
        return;
    }
    // What followed `--set` may be read as text, whatever it looks like.
    into.typed = json.is_string() ? json.get<std::string>() : json.dump();
    if (const std::optional<double> special = read_not_finite(json)) {
        into.value = *special;
    } else if (json.is_boolean()) {
        into.value = json.get<bool>();
    } else if (json.is_number_integer()) {
        into.value = json.get<int64_t>();
    } else if (json.is_number()) {
        into.value = json.get<double>();
    } else if (json.is_string()) {
        into.value = json.get<std::string>();
    } else {
        throw failure("{} is null. Give it a value, or leave it out.", into.path);
    }
}

nlohmann::ordered_json convert(const Setting& setting) {
    auto json = setting.is<Setting::List>() ? nlohmann::ordered_json::array()
                                            : nlohmann::ordered_json::object();
    for (const Setting& child : setting.children) {
        (json.is_array() ? json.emplace_back() : json[child.key]) = convert(child);
    }
    std::visit(
        [&]<class T>(const T& value) {
            if constexpr (!std::is_empty_v<T>) {
                json = value;
            }
        },
        setting.value);
    if (json.is_number_float() && !std::isfinite(json.get<double>())) {
        json = fmt::to_string(json.get<double>());
    }
    return json;
}

/// The option that set this or anything in it, if any.
const Setting* find_override(const Setting& setting) {
    for (const Setting& child : setting.children) {
        if (const Setting* found = find_override(child)) {
            return found;
        }
    }
    return setting.typed ? &setting : nullptr;
}

int32_t read_side(const char* name, const Json& value) {
    const uint64_t side = read_count(name, value);
    if (side < 1 || side > TENON_MAX_WINDOW_SIDE) {
        throw failure("\"{}\" must be from 1 to {}.", name, TENON_MAX_WINDOW_SIDE);
    }
    return static_cast<int32_t>(side);
}

void impose(const Setting& recorded, Setting& section) {
    Setting& written = section.child(recorded.key, recorded.origin);
    const Setting* option = find_override(written);
    if (option != nullptr && convert(written) != convert(recorded)) {
        warn("{} is ignored: the replay has its own {}", option->origin, recorded.path);
    }
    written = recorded;
}

} // namespace

Header Header::read(const Json& line, const std::string& origin) {
    if (!line.contains("tenon_replay")) {
        throw failure(
            "this is not a replay's header. Start the file with {{\"tenon_replay\": 1}}.");
    }
    if (const uint64_t version = read_count("tenon_replay", line["tenon_replay"]);
        version != format_version) {
        throw failure("the replay has format {}, and this Tenon reads format {}. Play it with the "
                      "Tenon that recorded it.",
                      version, format_version);
    }

    Header header;
    std::vector<std::string> known{"tenon_replay", "seed", "pixel_width", "pixel_height", "scale"};
    for (const Mirror& mirror : mirrors) {
        known.emplace_back(mirror.member);
        if (line.contains(mirror.member)) {
            Setting& section = header.settings.child(mirror.section, origin);
            convert(line[mirror.member],
                    mirror.key != nullptr ? section.add(mirror.key, origin) : section);
        }
    }
    for (const auto& member : line.items()) {
        if (std::ranges::count(known, member.key()) == 0) {
            throw failure("the header has no \"{}\".{}", member.key(),
                          did_you_mean(member.key(), known));
        }
    }
    if (line.contains("seed")) {
        header.seed = read_count("seed", line["seed"]);
    }
    if (line.contains("pixel_width")) {
        header.pixel_width = read_side("pixel_width", line["pixel_width"]);
    }
    if (line.contains("pixel_height")) {
        header.pixel_height = read_side("pixel_height", line["pixel_height"]);
    }
    if (line.contains("scale")) {
        header.scale = line["scale"].is_number() ? line["scale"].get<float>() : 0;
        if (header.scale <= 0 || !std::isfinite(header.scale)) {
            throw failure("\"scale\" must be a number above 0, such as 1.5.");
        }
    }
    return header;
}

void Header::impose_on(Setting& root) const {
    for (const Setting& section : settings.children) {
        for (const Setting& recorded : section.members()) {
            impose(recorded, root.child(section.key, section.origin));
        }
    }
}

Resized Header::size(const Config& config) const {
    const WindowSettings& window = config.window;
    return {window.width, window.height, pixel_width.value_or(window.width),
            pixel_height.value_or(window.height), scale};
}

std::string format_header(const Config& config, uint64_t seed, const Resized& size) {
    const auto section = [&](const char* path) {
        const Setting* found = config.settings.find(path);
        return convert(found != nullptr ? *found : Setting{})
            .dump(-1, ' ', false, Json::error_handler_t::replace);
    };
    return fmt::format(R"({{"tenon_replay": {}, "seed": {}, "tick_rate": {}, "width": {}, )"
                       R"("height": {}, "pixel_width": {}, "pixel_height": {}, "scale": {}, )"
                       R"("logical_width": {}, "logical_height": {}, )"
                       R"("dead_zone": {}, "settings": {}, "actions": {}}})"
                       "\n",
                       format_version, seed, config.tick_rate, size.width, size.height,
                       size.pixel_width, size.pixel_height, size.scale, config.logical_size.x,
                       config.logical_size.y, config.dead_zone, section("game.settings"),
                       section("actions"));
}

} // namespace tenon::host
