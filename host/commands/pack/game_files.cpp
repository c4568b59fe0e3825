// Which of its own files a game reads.

#include "commands/pack/parts.hpp"
#include "core/names.hpp"
#include "core/whole_file.hpp"

#include <nlohmann/json.hpp>

namespace tenon::host::pack {
namespace {

/// Links are followed, as what they lead to will not be on the player's machine.
void add_tree(const fs::path& path, GameFiles& found, std::set<fs::path> above = {}) {
    if (fs::is_regular_file(path)) {
        found.files.insert(path);
    } else if (!fs::is_directory(path)) {
        warn("{} is left out, as it leads to no file or folder.", path.string());
    } else if (!above.insert(fs::canonical(path)).second) {
        throw failure("{} is a link to a folder that it is in. Remove it.", path.string());
    } else {
        found.whole_folders.insert(fs::canonical(path));
        for (const fs::path& entry : fs::directory_iterator(path)) {
            add_tree(entry, found, above);
        }
    }
}

fs::path existing_path(const fs::path& folder, const Choice& named) {
    fs::path path = movable_path(folder, named);
    if (!fs::exists(path)) {
        throw failure("{}: there is no {}. Mend the path.", named.origin, path.string());
    }
    return path;
}

void add_shaders(const nlohmann::json& node, const fs::path& chain, GameFiles& found) {
    for (const auto& [key, value] : node.items()) {
        if (value.is_structured()) {
            add_shaders(value, chain, found);
        } else if (value.is_string() && same_name(key, "shader")) {
            add_tree(existing_path(chain.parent_path(), {value.get<std::string>(), chain}), found);
        }
    }
}

void add_post_chain(const fs::path& chain, GameFiles& found) {
    constexpr int deepest = 16;
    const auto shallow = [](int depth, auto /*event*/, auto& /*value*/) { return depth < deepest; };
    const auto root = nlohmann::json::parse(contents_of(chain), shallow, false, true);
    if (!root.is_object()) {
        throw failure("{} is not a post chain. `tenon run` names the mistake.", chain.string());
    }
    found.files.insert(chain);
    add_shaders(root, chain, found);
}

/// Only the reader of a setting knows if it is a path, so any that names something is taken for
/// one.
void add_mentioned(const Setting& setting, const fs::path& folder, GameFiles& found) {
    for (const Setting& child : setting.children) {
        add_mentioned(child, folder, found);
    }
    if (!setting.is<std::string>() ||
        std::ranges::count(host_settings(), setting.path, &tenon_setting::key) != 0) {
        return;
    }
    std::error_code no_path;
    const bool is_file = fs::is_regular_file(folder / setting.text(), no_path);
    if (fs::path(setting.text()).is_absolute()) {
        if (is_file) {
            warn("{}: {} is left out, as its path is absolute.", setting.origin, setting.text());
        }
        return;
    }
    const fs::path path = movable_path(folder, {setting.text(), setting.origin});
    if (is_file || (fs::is_directory(path, no_path) && is_within(path.parent_path(), folder))) {
        add_tree(path, found);
    }
}

} // namespace

fs::path movable_path(const fs::path& folder, const Choice& path) {
    if (fs::path(path.name).is_absolute()) {
        throw mistake("{}: {} will not be on the player's machine. Write it as \"./{}\".",
                      path.origin, path.name, fs::proximate(path.name, folder).string());
    }
    return (folder / path.name / "").lexically_normal().parent_path();
}

GameFiles find_game_files(const Config& config) {
    GameFiles found;
    if (const fs::path assets = config.folder / "assets"; fs::exists(assets)) {
        add_tree(assets, found);
    } else if (fs::is_symlink(assets)) {
        throw failure("{} is a link to {}, which is not there. Mend the link.", assets.string(),
                      fs::read_symlink(assets).string());
    }
    for (const Setting* chain : listed(config, "post.chain")) {
        if (!chain->text().empty()) {
            add_post_chain(existing_path(config.folder, {chain->text(), chain->origin}), found);
        }
    }
    for (const Setting* further : listed(config, "pack.files")) {
        add_tree(existing_path(config.folder, {further->text(), further->origin}), found);
    }
    for (const Setting& section : config.settings.children) {
        if (section.key != "backends" && section.key != "actions" && section.key != "pack") {
            add_mentioned(section, config.folder, found);
        }
    }
    return found;
}

} // namespace tenon::host::pack
