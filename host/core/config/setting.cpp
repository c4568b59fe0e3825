#include "core/config/setting.hpp"

#include "core/names.hpp"

#include <boost/algorithm/string/split.hpp>

#include <algorithm>
#include <charconv>
#include <tuple>

namespace tenon::host {
namespace {

std::string describe(const Setting& setting) {
    return std::visit(
        []<class T>(const T& value) -> std::string {
            if constexpr (std::is_same_v<T, Setting::Table>) {
                return "a table";
            } else if constexpr (std::is_same_v<T, Setting::List>) {
                return "a list";
            } else if constexpr (std::is_same_v<T, std::string>) {
                return fmt::format("the text \"{}\"", value);
            } else if constexpr (std::is_same_v<T, double>) {
                return fmt::format("{:#}", value);
            } else {
                return fmt::format("{}", value);
            }
        },
        setting.value);
}

Error wrong(const Setting& setting, std::string_view wanted) {
    return mistake("{}: {} must be {}, not {}.", setting.origin, setting.path, wanted,
                   describe(setting));
}

template <class T> const T& get(const Setting& setting, std::string_view wanted) {
    if (!setting.is<T>()) {
        throw wrong(setting, wanted);
    }
    return std::get<T>(setting.value);
}

/// The one of `choices` that a setting names, as it is spelt there.
std::string choose(const Setting& setting, std::string_view choices) {
    const std::string text = setting.text();
    std::vector<std::string> names;
    boost::split(names, choices, [](char letter) { return letter == '|'; });
    for (const std::string& name : names) {
        if (same_name(name, text)) {
            return name;
        }
    }
    throw mistake("{}: unknown {} \"{}\".{}\n  choices: {}", setting.origin, setting.path, text,
                  did_you_mean(text, names), fmt::join(names, ", "));
}

} // namespace

const Setting* Setting::find(std::string_view relative) const {
    const Setting* at = this;
    while (at != nullptr && !relative.empty()) {
        relative.remove_prefix(relative.starts_with('.') ? 1 : 0);
        const std::string_view step = relative.substr(0, relative.find_first_of(".[", 1));
        relative.remove_prefix(step.size());
        const std::vector<Setting>& all = at->children;
        if (size_t index = 0; at->is<List>() && step.starts_with('[')) {
            const bool read =
                std::from_chars(step.begin() + 1, step.end(), index).ec == std::errc();
            at = read && index < all.size() ? &all[index] : nullptr;
        } else {
            const auto found = std::ranges::find(all, step, &Setting::key);
            at = found != all.end() ? &*found : nullptr;
        }
    }
    return at;
}

Setting& Setting::add(const std::string& child_key, const std::string& child_origin) {
    std::string child_path = is<List>()     ? fmt::format("{}[{}]", path, children.size())
                             : path.empty() ? child_key
                                            : path + "." + child_key;
    if (std::ranges::count_if(path, [](char c) { return c == '.' || c == '['; }) >=
        std::ptrdiff_t{max_depth}) {
        throw mistake("{}: settings nest more than {} deep. Flatten them.", child_origin,
                      max_depth);
    }
    return children.emplace_back(
        Setting{.key = child_key, .path = std::move(child_path), .origin = child_origin});
}

Setting& Setting::child(const std::string& child_key, const std::string& child_origin) {
    const auto found = std::ranges::find(members(), child_key, &Setting::key);
    return found != children.end() ? children[static_cast<size_t>(found - children.cbegin())]
                                   : add(child_key, child_origin);
}

tenon_setting_value Setting::as(uint32_t type) const {
    tenon_setting_value result{};
    result.type = type;
    switch (type) {
    case TENON_SETTING_BOOLEAN: result.boolean = get<bool>(*this, "true or false"); break;
    case TENON_SETTING_INTEGER: result.integer = get<int64_t>(*this, "a whole number"); break;
    case TENON_SETTING_NUMBER:
        result.number = is<int64_t>() ? static_cast<double>(std::get<int64_t>(value))
                                      : get<double>(*this, "a number");
        break;
    default:
        result.text = typed && !is<std::string>()
                          ? typed->c_str()
                          : get<std::string>(*this, "text in quotes").c_str();
    }
    return result;
}

Setting Setting::checked(const tenon_setting& declared) const {
    Setting result = *this;
    std::ignore = as(declared.type);
    if (declared.type == TENON_SETTING_TEXT && declared.choices != nullptr) {
        result.value = choose(*this, declared.choices);
    } else if (declared.minimum != declared.maximum) {
        const double number = as(TENON_SETTING_NUMBER).number;
        if (const bool within = number >= declared.minimum && number <= declared.maximum; !within) {
            throw wrong(*this, fmt::format("from {} to {}", declared.minimum, declared.maximum));
        }
    }
    return result;
}

std::vector<const Setting*> Setting::items() const {
    if (!is<List>()) {
        return {this};
    }
    std::vector<const Setting*> all;
    all.reserve(children.size());
    for (const Setting& item : children) {
        all.push_back(&item);
    }
    return all;
}

const std::vector<Setting>& Setting::members() const {
    get<Table>(*this, fmt::format("a table, as in [{}]", path));
    return children;
}

std::string path_of(const tenon_setting& declared, const std::string& kind) {
    const std::string key = declared.key;
    return key.find('.') != std::string::npos ? key : kind + "." + key;
}

} // namespace tenon::host
