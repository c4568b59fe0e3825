// A plugin's shared library, loaded and found to be well formed.
#pragma once

#include "core/plugins/interfaces.hpp"

#include <filesystem>
#include <memory>
#include <span>

namespace tenon::host {

/// Copies share the library, which is unloaded with the last of them.
class Library {
public:
    /// Throws, naming the file, the cause and the mend.
    explicit Library(const std::filesystem::path& file) : Library(file, file) {}

    /// Loads a `copy`, which then goes by the name of its `file`.
    Library(std::filesystem::path file, const std::filesystem::path& copy);

    [[nodiscard]] const std::filesystem::path& file() const { return file_; }
    [[nodiscard]] std::string name() const { return file_.stem().string(); }
    [[nodiscard]] const tenon_plugin& plugin() const { return *plugin_; }

    /// What its name says that it is: "audio" for audio_openal, and "storage" for storage.
    [[nodiscard]] std::string kind() const { return name().substr(0, name().find('_')); }

    [[nodiscard]] std::span<const tenon_interface> interfaces() const {
        return {plugin_->interfaces, plugin_->interface_count};
    }

    [[nodiscard]] std::span<const tenon_setting> settings() const {
        return {plugin_->settings, plugin_->setting_count};
    }

    /// Null if the plugin does not offer it.
    [[nodiscard]] const void* find(std::string_view id) const;

    template <class Table> [[nodiscard]] const Table* find() const {
        return static_cast<const Table*>(find(interface_id<Table>));
    }

    /// Throws if the plugin does not offer it.
    [[nodiscard]] const void* get(std::string_view id) const;

    template <class Table> [[nodiscard]] const Table& get() const {
        return *static_cast<const Table*>(get(interface_id<Table>));
    }

private:
    std::filesystem::path file_;
    std::shared_ptr<const tenon_plugin> plugin_;
};

} // namespace tenon::host
