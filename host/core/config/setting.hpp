// The configuration as a tree of values, each of which knows where it was written.
#pragma once

#include <tenon/setting.h>

#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace tenon::host {

struct Setting {
    struct Table {
        bool operator==(const Table&) const = default;
    };
    struct List {
        bool operator==(const List&) const = default;
    };
    using Value = std::variant<Table, List, bool, int64_t, double, std::string>;

    static constexpr size_t max_depth = 32;

    std::string key{};    ///< Its name in its table.
    std::string path{};   ///< Its whole name, such as "window.width".
    std::string origin{}; ///< "tenon.toml:5", or the option that set it.
    Value value{};
    std::optional<std::string> typed{}; ///< As it stood after `--set`, where text needs no quotes.
    std::vector<Setting> children{};    ///< Of a table or list, in the order written.

    template <class T> [[nodiscard]] bool is() const { return std::holds_alternative<T>(value); }

    /// The same values, wherever they were written.
    bool operator==(const Setting& other) const {
        return key == other.key && value == other.value && children == other.children;
    }

    /// Follows a path such as "levels[2].name".
    [[nodiscard]] const Setting* find(std::string_view relative) const;

    /// Adds a child, empty, to a table or list.
    Setting& add(const std::string& child_key, const std::string& child_origin);

    /// The child with this key, added as a table if there is none.
    Setting& child(const std::string& child_key, const std::string& child_origin);

    /// Throws unless it is a TENON_SETTING_* `type`. Text points into this object.
    [[nodiscard]] tenon_setting_value as(uint32_t type) const;

    /// A copy, with a choice spelt as declared. Throws for a wrong type, range or choice.
    [[nodiscard]] Setting checked(const tenon_setting& declared) const;

    [[nodiscard]] std::string text() const { return as(TENON_SETTING_TEXT).text; }

    /// The items of a list, or else just this.
    [[nodiscard]] std::vector<const Setting*> items() const;

    /// Throws unless it is a table.
    [[nodiscard]] const std::vector<Setting>& members() const;
};

/// The whole name of a setting that a plugin of `kind` declares, such as "canvas.filter".
std::string path_of(const tenon_setting& declared, const std::string& kind);

} // namespace tenon::host
