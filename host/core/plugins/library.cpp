#include "core/plugins/library.hpp"

#include "core/report.hpp"
#include "os/elf.hpp"
#include "os/environment.hpp"

#include <boost/algorithm/string/replace.hpp>
#include <boost/dll/shared_library.hpp>

#include <algorithm>

namespace tenon::host {
namespace {

std::shared_ptr<const tenon_plugin> load(const std::filesystem::path& file) {
    // Asked of the file, so that a foreign library's constructors never run.
    if (std::ranges::count(os::exported_symbols(file), TENON_PLUGIN_SYMBOL) == 0) {
        throw failure("it is not a Tenon plugin, as it does not export {}. End its source with "
                      "TENON_GAME, TENON_C_GAME, TENON_PLUGIN or TENON_C_PLUGIN",
                      TENON_PLUGIN_SYMBOL);
    }
    // With lazy binding, a missing symbol would kill the process at its first call.
    const auto library = std::make_shared<boost::dll::shared_library>();
    std::error_code error;
    library->load(file, boost::dll::load_mode::rtld_now | boost::dll::load_mode::rtld_local, error);
    if (error) {
        // Boost.DLL 1.74's own code is always "Bad file descriptor".
        throw failure("{}. Install the library that it needs, or build it again on this machine",
                      os::loader_error());
    }
    return {library, &library->get<const tenon_plugin>(TENON_PLUGIN_SYMBOL)};
}

tenon_plugin whole_plugin(const tenon_plugin& given) {
    if (given.abi_major != TENON_ABI_MAJOR) {
        throw failure("it was built for ABI version {}, and this host has version {}. Build it "
                      "again with this host's headers",
                      given.abi_major, TENON_ABI_MAJOR);
    }
    if (given.abi_minor > TENON_ABI_MINOR) {
        throw failure("it was built for ABI version {0}.{1}, and this host has only {0}.{2}. Use a "
                      "later Tenon, or build it again with this host's headers",
                      TENON_ABI_MAJOR, given.abi_minor, TENON_ABI_MINOR);
    }
    if (given.size < offsetof(tenon_plugin, create) || given.size % alignof(tenon_plugin) != 0) {
        throw failure("its tenon_plugin claims to have {} bytes. Set `size` to the struct's sizeof",
                      given.size);
    }
    const tenon_plugin plugin = extended(given);
    if (plugin.id == nullptr || plugin.version == nullptr) {
        throw failure("its id or version is null. Fill both in");
    }
    if ((plugin.interfaces == nullptr && plugin.interface_count != 0) ||
        (plugin.settings == nullptr && plugin.setting_count != 0)) {
        throw failure("it counts interfaces or settings, but their list is null. Point to it");
    }
    for (const tenon_setting& setting : std::span(plugin.settings, plugin.setting_count)) {
        if (setting.key == nullptr || setting.fallback == nullptr) {
            throw failure("one of its settings has a null key or fallback. Fill both in");
        }
    }
    return plugin;
}

/// What a plugin says of itself, as it would with today's headers.
struct Description {
    explicit Description(std::shared_ptr<const tenon_plugin> entry)
        : exported(std::move(entry)), plugin(whole_plugin(*exported)),
          interfaces(plugin.interfaces, plugin.interfaces + plugin.interface_count) {
        for (tenon_interface& offered : interfaces) {
            if (auto table = whole_table(offered)) {
                offered.table = tables.emplace_back(std::move(table)).get();
            }
        }
        plugin.interfaces = interfaces.data();
    }

    std::shared_ptr<const tenon_plugin> exported; ///< It keeps the library loaded.
    tenon_plugin plugin;
    std::vector<tenon_interface> interfaces;
    std::vector<std::shared_ptr<const void>> tables;
};

} // namespace

Library::Library(std::filesystem::path file, const std::filesystem::path& copy)
    : file_(std::move(file)) {
    try {
        const auto description = std::make_shared<const Description>(load(copy));
        plugin_ = {description, &description->plugin};
    } catch (const std::exception& error) {
        throw failure("cannot load {}: {}.", file_.string(),
                      boost::replace_all_copy(std::string(error.what()), copy.string(), name()));
    }
}

const void* Library::find(std::string_view id) const {
    const auto all = interfaces();
    const auto found = std::ranges::find(all, id, &tenon_interface::id);
    return found != all.end() ? found->table : nullptr;
}

const void* Library::get(std::string_view id) const {
    if (const void* table = find(id)) {
        return table;
    }
    std::vector<std::string_view> ids;
    for (const tenon_interface& offered : interfaces()) {
        ids.emplace_back(offered.id);
    }
    throw failure("{} does not offer {}. Name a plugin that does: `tenon plugins` lists them.\n"
                  "  it offers: {}",
                  file_.string(), id, fmt::join(ids, ", "));
}

} // namespace tenon::host
