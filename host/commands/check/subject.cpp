#include "commands/check/subject.hpp"

#include "core/config/toml.hpp"
#include "core/names.hpp"

namespace tenon::host {
namespace {

namespace fs = std::filesystem;

constexpr uint64_t seed = 7;

fs::path module_of(const fs::path& config_file) {
    const Config config(read_toml(config_file), config_file.parent_path());
    return Catalog(config.folder).find_module(config.module);
}

/// The tenon.toml that names this library, beside it or above its build folder.
std::optional<fs::path> find_config_of(const fs::path& file) {
    for (const fs::path& folder : {file.parent_path(), file.parent_path().parent_path()}) {
        try {
            if (fs::equivalent(module_of(folder / "tenon.toml"), file)) {
                return folder / "tenon.toml";
            }
        } catch (const Error&) {
            continue; // There is none, or it is some other game's.
        }
    }
    return std::nullopt;
}

} // namespace

Subject Subject::find(const std::string& plugin) {
    const fs::path path = fs::absolute(plugin).lexically_normal();
    const Catalog catalog(fs::current_path());
    const auto named = fs::is_regular_file(path) ? std::optional(path) : catalog.find(plugin);
    if (path.extension() == ".toml" ||
        (fs::is_directory(path) && (!named || fs::exists(path / "tenon.toml")))) {
        const fs::path config_file = find_config_file(path);
        return {module_of(config_file), config_file};
    }
    if (named) {
        return {*named, find_config_of(*named)};
    }
    std::vector<std::string> found;
    for (const fs::path& file : catalog.files()) {
        found.push_back(file.stem().string());
    }
    throw mistake("there is no plugin \"{}\".{}\n{}", plugin, did_you_mean(plugin, found),
                  catalog.describe(found));
}

Config Subject::config(const fs::path& renderer) const {
    Setting settings = config_file ? read_toml(*config_file) : Setting{.origin = "tenon check"};
    std::vector<std::string> assignments{"backends.window=headless", "backends.input=window",
                                         "backends.renderer=" +
                                             (renderer.empty() ? "null" : renderer.string())};
    if (!config_file) {
        assignments.insert(assignments.end(),
                           {"window.width=320", "window.height=240", "canvas.missing=placeholder"});
    }
    for (const std::string& assignment : assignments) {
        assign(settings, assignment, "check");
    }
    return {settings, config_file.value_or(file).parent_path()};
}

RunningSource::RunningSource(const Subject& subject, const char* graphics)
    : engine_(subject.config(), seed) {
    const Library library(subject.file);
    if (library.find<tenon_window>() == nullptr) {
        display_.emplace(engine_, Display::Options{});
        instance_ = std::make_unique<Instance>(library, "input", engine_);
    } else {
        instance_ = std::make_unique<Instance>(library, "window", engine_);
        const tenon_window_config config{
            sizeof(tenon_window_config), false, {}, 320, 240, "tenon check", graphics};
        Bound<tenon_window>(*instance_).call(&tenon_window::open, "open", &config);
    }
    const Bound<tenon_input> input(*instance_);
    input.call(&tenon_input::start, "start its input", input.table->capabilities);
}

void RunningSource::poll(const std::function<void(const tenon_event&)>& use) const {
    const auto* callback = &use;
    const tenon_event_sink sink{&callback, [](void* context, const tenon_event* event) {
                                    (**static_cast<decltype(callback)*>(context))(*event);
                                }};
    Bound<tenon_input>(*instance_).call(&tenon_input::poll, "poll for input", &sink);
}

RunningGame::RunningGame(const Subject& subject)
    : engine_(subject.config(), seed),
      simulation_(engine_, {engine_.config.window.width, engine_.config.window.height}, journal_,
                  nullptr) {
    engine_.sealed = true;
    if (!subject.config_file) {
        engine_.controls.tolerate_unknown_actions();
    }
    simulation_.start(Library(subject.file));
}

void RunningGame::tick() {
    constexpr std::array keys{Key::Enter, Key::ArrowUp, Key::Space, Key::ArrowLeft};
    const uint64_t now = simulation_.ticks();
    const Key key = keys[now / 20 % keys.size()];
    const Vec2 pointer{static_cast<float>(now), 100};
    const auto at = [&](uint64_t phase, const auto& event) {
        if (now % 20 == phase) {
            engine_.bus.post_input(wrap(event));
        }
    };
    at(2, KeyDown{key});
    at(5, MouseMove{pointer});
    at(6, MouseDown{MouseButton::Left, false, pointer});
    at(7, MouseUp{MouseButton::Left, false, pointer});
    at(15, KeyUp{key});
    simulation_.tick();
}

} // namespace tenon::host
