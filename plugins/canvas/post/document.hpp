// A value in a JSON file, which knows its path for the sake of messages.
#pragma once

#include <tenon/error.hpp>
#include <tenon/spelling.hpp>

#include <nlohmann/json_fwd.hpp>

#include <memory>
#include <optional>
#include <vector>

namespace tenon::canvas {

/// ` Did you mean "x"?` for the nearest of `names`, and a line that lists them all.
std::string suggest(std::string_view word, const std::vector<std::string>& names);

/// Whatever expects a type throws if the value has another. Keys match in any letter case.
class Node {
public:
    /// Comments are allowed. Throws with the file and the line.
    static Node parse(std::string_view text, const std::string& file);

    [[nodiscard]] Error mistake(std::string_view message) const;

    [[nodiscard]] std::optional<Node> find(std::string_view key) const;
    [[nodiscard]] Node at(std::string_view key) const;
    [[nodiscard]] std::vector<std::pair<std::string, Node>> members() const;

    /// Throws for any other key, calling it a `what`.
    void allow(const std::vector<std::string>& keys, std::string_view what = "key") const;

    [[nodiscard]] std::vector<Node> items() const;
    [[nodiscard]] std::string text() const;
    [[nodiscard]] float number() const;

    /// A number, a boolean as 0 or 1, or a list of up to four numbers.
    [[nodiscard]] std::vector<float> numbers() const;

private:
    using Json = nlohmann::ordered_json;

    Node(std::shared_ptr<const Json> value, std::string file, std::string path)
        : value_(std::move(value)), file_(std::move(file)), path_(std::move(path)) {}

    void expect(bool holds, std::string_view type) const;

    std::shared_ptr<const Json> value_;
    std::string file_;
    std::string path_;
};

} // namespace tenon::canvas
