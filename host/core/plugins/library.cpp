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
                      "TENON_GAME, TENON_C_GAME or TENON_PLUGIN",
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

void validate(const tenon_plugin& plugin) {
    if (plugin.abi_major != TENON_ABI_MAJOR) {
        throw failure("it was built for ABI version {}, and this host has version {}. Build it "
                      "again with this host's headers",
                      plugin.abi_major, TENON_ABI_MAJOR);
    }
    if (plugin.size < sizeof(tenon_plugin)) {
        throw failure("its tenon_plugin has {} bytes, and needs {}. Set `size` to the struct's "
                      "sizeof",
                      plugin.size, sizeof(tenon_plugin));
    }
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
    for (const tenon_interface& offered : std::span(plugin.interfaces, plugin.interface_count)) {
        host::validate(offered);
    }
}

} // namespace

Library::Library(std::filesystem::path file, const std::filesystem::path& copy)
    : file_(std::move(file)) {
    try {
        plugin_ = load(copy);
        validate(*plugin_);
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
