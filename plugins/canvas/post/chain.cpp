#include "post/chain.hpp"

#include "post/document.hpp"

#include <algorithm>
#include <map>
#include <span>

namespace tenon::canvas {
namespace {

constexpr size_t most_effects = 32;
constexpr size_t most_passes = 32;
constexpr size_t most_parameters = 32;

constexpr const char* stock_definitions =
#include "stock.json.inc"
    ;

const char* stock_shader(const std::string& name) {
    const std::map<std::string, const char*> shaders{
        {
            "bloom.glsl",
#include "bloom.glsl.inc"
        },
        {
            "bokeh.glsl",
#include "bokeh.glsl.inc"
        },
        {
            "lens_flare.glsl",
#include "lens_flare.glsl.inc"
        },
    };
    return shaders.at(name);
}

/// Drivers take ASCII with plain line ends. Other bytes may stand only in comments.
std::string plain_source(std::string_view text) {
    text.remove_prefix(text.starts_with("\xEF\xBB\xBF") ? 3 : 0);
    if (text.find('\0') != std::string_view::npos) {
        throw Error("it is not UTF-8. Save it as that");
    }
    std::string source;
    size_t comment_end = 0;
    for (size_t i = 0; i < text.size(); ++i) {
        const std::string_view two = text.substr(i, 2);
        if (i >= comment_end && (two == "//" || two == "/*")) {
            comment_end = two == "//" ? text.find_first_of("\r\n", i)
                                      : std::min(text.find("*/", i + 2), text.size()) + 2;
        }
        const bool ascii = static_cast<uint8_t>(text[i]) < 128;
        if (!ascii && i >= comment_end) {
            throw Error(fmt::format("line {} has a character that is not ASCII, perhaps a no-break "
                                    "space. Type the line again",
                                    1 + std::ranges::count(source, '\n')));
        }
        if (two != "\r\n") {
            source += text[i] == '\r' ? '\n' : ascii ? text[i] : '?';
        }
    }
    return source;
}

/// `name`, if it can stand in a shader.
std::string identifier(const Node& node, std::string name) {
    const auto fits = [](unsigned char letter) {
        return letter < 128 && (std::isalnum(letter) != 0 || letter == '_');
    };
    if (name.empty() || !std::ranges::all_of(name, fits) || std::isdigit(name[0]) != 0) {
        throw node.mistake(fmt::format("\"{}\" is no name in a shader. Use letters, digits and "
                                       "underscores, and start with a letter.",
                                       name));
    }
    return name;
}

tenon_effect_value value_of(std::span<const float> numbers) {
    tenon_effect_value value{};
    std::ranges::copy(numbers, value.numbers);
    return value;
}

void check_count(const Node& node, size_t count, size_t most) {
    if (count > most) {
        throw node.mistake(fmt::format("there are {}, and the limit is {}.", count, most));
    }
}

} // namespace

Chain::Chain(const fs::path& file, uint64_t id, std::set<fs::path>& files) {
    const auto read = [&](const char* what, const fs::path& path, auto&& decode) {
        files.insert(identity_of(path));
        return loading(what, path, [&] { return decode(read_file(path, 1)); });
    };
    const Node root = Node::parse(read("post chain", file, std::identity()), file.string());
    root.allow({"define", "effects"});

    if (const std::optional<Node> own = root.find("define")) {
        const auto members = own->members();
        check_count(*own, members.size(), most_effects);
        for (const auto& [name, node] : members) {
            Definition& definition = define(name, node);
            const fs::path shader = file.parent_path() / node.at("shader").text();
            definition.file = keep(shader.string());
            definition.source = keep(read("shader", shader, plain_source));
        }
    }
    for (const auto& [name, node] : Node::parse(stock_definitions, "stock.json").members()) {
        Definition& definition = define(name, node);
        definition.file = keep(node.at("shader").text());
        definition.source = stock_shader(definition.file);
    }

    const Node effects = root.at("effects");
    const std::vector<Node> items = effects.items();
    check_count(effects, items.size(), most_effects);
    for (const Node& node : items) {
        add_effect(node);
    }
    abi = {id, effects_.data(), effects_.size()};
}

Chain::Definition& Chain::define(const std::string& name, const Node& node) {
    node.allow({"shader", "parameters", "passes"});
    Definition& definition = definitions_.emplace_back();
    definition.name = name;
    definition.parameters = {{"enabled", 1, 0}};
    definition.defaults = {{{1, 0, 0, 0}}};
    if (const std::optional<Node> parameters = node.find("parameters")) {
        read_parameters(definition, *parameters);
    }
    if (const std::optional<Node> passes = node.find("passes")) {
        read_passes(definition, *passes);
    } else {
        definition.passes = {{"effect", 1, -1}};
    }
    return definition;
}

void Chain::read_parameters(Definition& definition, const Node& node) {
    const auto members = node.members();
    check_count(node, members.size(), most_parameters);
    for (const auto& [name, member] : members) {
        if (same_name(name, "effect") || same_name(name, "name") || same_name(name, "enabled")) {
            throw member.mistake(
                fmt::format("every effect has \"{}\". Choose another name.", name));
        }
        const std::vector<float> numbers = member.numbers();
        definition.parameters.push_back(
            {keep(identifier(member, name)), static_cast<uint32_t>(numbers.size()), 0});
        definition.defaults.push_back(value_of(numbers));
    }
}

void Chain::read_passes(Definition& definition, const Node& node) {
    const std::vector<Node> items = node.items();
    check_count(node, items.size(), most_passes);
    std::vector<std::string> earlier;
    for (const Node& item : items) {
        item.allow({"function", "scale", "name", "other"});
        const Node function = item.at("function");
        tenon_effect_pass pass{keep(identifier(function, function.text())), 1, -1};
        if (const std::optional<Node> scale = item.find("scale")) {
            pass.scale = scale->number();
            if (!(pass.scale > 0 && pass.scale <= 1)) {
                throw scale->mistake("it must be above 0, and at most 1.");
            }
        }
        if (const std::optional<Node> other = item.find("other")) {
            const std::string wanted = other->text();
            const auto found = std::ranges::find_if(
                earlier, [&](const std::string& name) { return same_name(name, wanted); });
            if (found == earlier.end()) {
                throw other->mistake(fmt::format("no earlier pass is named \"{}\".{}", wanted,
                                                 suggest(wanted, earlier)));
            }
            pass.other = static_cast<int32_t>(found - earlier.begin());
        }
        earlier.push_back(item.find("name").value_or(function).text());
        definition.passes.push_back(pass);
    }
    if (items.empty() || definition.passes.back().scale != 1) {
        throw node.mistake("the last pass makes the whole picture. End with one whose scale is 1.");
    }
}

void Chain::add_effect(const Node& node) {
    if (!node.find("effect")) {
        node.allow({"effect", "name"});
    }
    const std::string kind = node.at("effect").text();
    const auto definition = std::ranges::find_if(
        definitions_, [&](const Definition& each) { return same_name(each.name, kind); });
    if (definition == definitions_.end()) {
        std::vector<std::string> kinds;
        std::ranges::transform(definitions_, std::back_inserter(kinds), &Definition::name);
        throw node.at("effect").mistake(
            fmt::format("unknown effect \"{}\".{}", kind, suggest(kind, kinds)));
    }

    std::vector<std::string> keys{"effect", "name"};
    for (size_t i = 0; const tenon_effect_parameter& parameter : definition->parameters) {
        keys.emplace_back(parameter.name);
        values.push_back(definition->defaults[i++]);
        if (const std::optional<Node> given = node.find(parameter.name)) {
            const std::vector<float> numbers = given->numbers();
            if (numbers.size() != parameter.count) {
                throw given->mistake(fmt::format("it takes {} number{}, and has {}.",
                                                 parameter.count, parameter.count == 1 ? "" : "s",
                                                 numbers.size()));
            }
            values.back() = value_of(numbers);
        }
    }
    node.allow(keys, "parameter");

    names.push_back(node.find("name").value_or(node.at("effect")).text());
    effects_.push_back({definition->file, definition->source, definition->passes.data(),
                        definition->passes.size(), definition->parameters.data(),
                        definition->parameters.size()});
}

} // namespace tenon::canvas
