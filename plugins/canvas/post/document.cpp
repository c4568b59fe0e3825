#include "post/document.hpp"

#include <tenon/plain_text.hpp>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace tenon::canvas {
namespace {

/// The library's message, without its own prefix and position.
std::string_view cause_of(const std::exception& error) {
    const std::string_view message = error.what();
    const size_t dash = message.find(" - ");
    return message.substr(dash != std::string_view::npos ? dash + 3 : message.find("] ") + 2);
}

} // namespace

std::string suggest(std::string_view word, const std::vector<std::string>& names) {
    return names.empty()
               ? " There are none."
               : fmt::format("{}\n  known: {}", did_you_mean(word, names), fmt::join(names, ", "));
}

Node Node::parse(std::string_view text, const std::string& file) {
    constexpr int deepest = 16;
    std::vector<std::vector<std::string>> keys; // Of each object that is open.
    const auto watch = [&](int depth, Json::parse_event_t event, const Json& parsed) {
        if (depth > deepest) {
            throw Error(fmt::format("{}: it nests over {} deep. Close its lists.", file, deepest));
        }
        if (event == Json::parse_event_t::object_start) {
            keys.emplace_back();
        } else if (event == Json::parse_event_t::object_end) {
            keys.pop_back();
        } else if (event == Json::parse_event_t::key) {
            const auto key = parsed.get<std::string>();
            if (std::ranges::any_of(keys.back(),
                                    [&](auto& seen) { return same_name(seen, key); })) {
                throw Error(fmt::format("{}: an object has \"{}\" twice. Keep one.", file, key));
            }
            keys.back().push_back(key);
        }
        return true;
    };
    try {
        return {std::make_shared<Json>(Json::parse(text, watch, true, true)), file, ""};
    } catch (const Json::parse_error& error) {
        const std::string_view before = text.substr(0, std::max<size_t>(error.byte, 1) - 1);
        throw Error(fmt::format(
            "{}:{}: this is not JSON: {}.\n  Save it as UTF-8, with plain spaces and "
            "\"straight quotes\".",
            file, 1 + std::ranges::count(before, '\n'), plain_text(cause_of(error), 200)));
    } catch (const Json::exception& error) {
        throw Error(fmt::format("{}: {}.", file, cause_of(error)));
    }
}

Error Node::mistake(std::string_view message) const {
    return Error(fmt::format("{}: {}{}{}", file_, path_, path_.empty() ? "" : ": ", message));
}

std::optional<Node> Node::find(std::string_view key) const {
    for (const auto& [name, member] : members()) {
        if (same_name(name, key)) {
            return member;
        }
    }
    return std::nullopt;
}

Node Node::at(std::string_view key) const {
    if (const std::optional<Node> member = find(key)) {
        return *member;
    }
    throw mistake(fmt::format("\"{}\" is missing. Add it.", key));
}

std::vector<std::pair<std::string, Node>> Node::members() const {
    expect(value_->is_object(), "an object, in braces");
    std::vector<std::pair<std::string, Node>> all;
    for (const auto& [key, value] : value_->items()) {
        all.emplace_back(key,
                         Node({value_, &value}, file_, path_.empty() ? key : path_ + "." + key));
    }
    return all;
}

void Node::allow(const std::vector<std::string>& keys, std::string_view what) const {
    for (const auto& [name, member] : members()) {
        const auto matches = [&name = name](const std::string& key) {
            return same_name(key, name);
        };
        if (std::ranges::none_of(keys, matches)) {
            throw member.mistake(
                fmt::format("unknown {} \"{}\".{}", what, name, suggest(name, keys)));
        }
    }
}

std::vector<Node> Node::items() const {
    expect(value_->is_array(), "a list, in square brackets");
    std::vector<Node> all;
    for (const Json& item : *value_) {
        all.push_back({{value_, &item}, file_, fmt::format("{}[{}]", path_, all.size())});
    }
    return all;
}

std::string Node::text() const {
    expect(value_->is_string(), "text, in quotes");
    return value_->get<std::string>();
}

float Node::number() const {
    expect(value_->is_number() && std::isfinite(value_->get<float>()), "a number");
    return value_->get<float>();
}

std::vector<float> Node::numbers() const {
    if (value_->is_boolean()) {
        return {value_->get<bool>() ? 1.0F : 0.0F};
    }
    if (!value_->is_array()) {
        return {number()};
    }
    expect(!value_->empty() && value_->size() <= 4, "one to four numbers");
    std::vector<float> all;
    std::ranges::transform(items(), std::back_inserter(all), &Node::number);
    return all;
}

void Node::expect(bool holds, std::string_view type) const {
    if (!holds) {
        throw mistake(fmt::format("it must be {}, and is {:.60}.", type, value_->dump()));
    }
}

} // namespace tenon::canvas
