#include "core/config/toml.hpp"

#include "core/report.hpp"

#include <boost/algorithm/string/split.hpp>
#include <boost/algorithm/string/trim.hpp>
#include <toml++/toml.h>

#include <algorithm>
#include <cerrno>
#include <cstring>
#include <fstream>
#include <functional>
#include <sstream>

namespace tenon::host {
namespace {

constexpr size_t max_file_bytes = 1 << 20;
constexpr size_t max_line_bytes = 1 << 14; // toml++ 3.3 recurses once for each dot in a key.

using Locate = std::function<std::string(const toml::node&)>;

void convert(const toml::node& node, Setting& into, const Locate& locate) {
    if (const toml::table* table = node.as_table()) {
        std::vector<std::pair<std::string, const toml::node*>> members;
        for (const auto& [key, member] : *table) {
            members.emplace_back(key.str(), &member);
        }
        std::ranges::sort(members, {}, [](const auto& m) { return m.second->source().begin.line; });
        for (const auto& [key, member] : members) {
            convert(*member, into.add(key, locate(*member)), locate);
        }
    } else if (const toml::array* array = node.as_array()) {
        into.value = Setting::List{};
        for (const toml::node& item : *array) {
            convert(item, into.add("", locate(item)), locate);
        }
    } else if (node.is_boolean()) {
        into.value = node.as_boolean()->get();
    } else if (node.is_integer()) {
        into.value = node.as_integer()->get();
    } else if (node.is_floating_point()) {
        into.value = node.as_floating_point()->get();
    } else if (node.is_string()) {
        into.value = node.as_string()->get();
    } else {
        std::ostringstream date;
        date << toml::node_view(node);
        into.value = date.str();
    }
}

void parse_value(std::string_view text, Setting& into) {
    into.value = Setting::Table{};
    into.children.clear();
    into.typed = text;
    toml::table parsed;
    try {
        if (text.size() <= max_line_bytes && text.find('\n') == std::string_view::npos) {
            parsed = toml::parse(fmt::format("value = {}", text));
        }
    } catch (const toml::parse_error&) {
        parsed.clear();
    }
    if (const toml::node* value = parsed.get("value")) {
        convert(*value, into, [&](const toml::node& /*node*/) { return into.origin; });
    } else {
        into.value = std::string(text);
    }
}

std::string read_text(const std::filesystem::path& file) {
    std::ifstream stream(file, std::ios::binary);
    if (!stream) {
        throw mistake("cannot read {}: {}.", file.string(), std::strerror(errno));
    }
    if (std::filesystem::file_size(file) > max_file_bytes) {
        throw mistake("{} is larger than 1 MiB. Keep a game's data in its assets.", file.string());
    }
    std::string text;
    size_t number = 1;
    for (std::string line; std::getline(stream, line); ++number) {
        if (line.size() > max_line_bytes) {
            throw mistake("{}:{}: the line is longer than 16 KiB. Split it.", file.string(),
                          number);
        }
        text += line + '\n';
    }
    return text;
}

} // namespace

Setting read_toml(const std::filesystem::path& file) {
    Setting root{.origin = file.string()};
    try {
        convert(toml::parse(read_text(file)), root, [&](const toml::node& node) {
            return fmt::format("{}:{}", file.string(), node.source().begin.line);
        });
    } catch (const toml::parse_error& error) {
        const bool encoding = error.description().find("utf-8") != std::string_view::npos;
        throw mistake("{}:{}: {}.\n  {}", file.string(), error.source().begin.line,
                      error.description(),
                      encoding ? "Save the file as UTF-8."
                               : "A line is [section] or key = value, with text in \"straight "
                                 "quotes\" and paths/with/slashes.");
    }
    return root;
}

void assign(Setting& root, std::string_view assignment, const std::string& origin) {
    const size_t equals = assignment.find('=');
    std::vector<std::string> keys;
    boost::split(keys, boost::trim_copy(std::string(assignment.substr(0, equals))),
                 [](char letter) { return letter == '.'; });
    if (equals == std::string_view::npos || std::ranges::count(keys, "") != 0) {
        throw mistake("{}: expected KEY=VALUE, as in --set window.title=Demo.", origin);
    }
    Setting* at = &root;
    for (const std::string& key : keys) {
        at = &at->child(key, origin);
    }
    at->origin = origin;
    parse_value(assignment.substr(equals + 1), *at);
}

Setting declared_value(const Setting* written, const tenon_setting& declared) {
    if (written != nullptr) {
        return written->checked(declared);
    }
    Setting fallback{.key = declared.key, .path = declared.key, .origin = "the default"};
    parse_value(declared.fallback, fallback);
    return fallback.checked(declared);
}

} // namespace tenon::host
