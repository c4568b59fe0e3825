// The plugins beside the game, each started when it is first asked for.
#pragma once

#include "core/plugins/instance.hpp"

namespace tenon::host {

/// Whether plugins of this kind belong to the display, and so are out of a game's reach.
bool runs_on_main_thread(std::string_view kind);

class Services {
public:
    explicit Services(Engine& engine) : engine_(&engine) {}
    ~Services() { stop(); }

    Services(const Services&) = delete;
    Services& operator=(const Services&) = delete;

    /// The plugin that [backends] names for `kind`, or else KIND.so. Throws if it cannot start.
    const Instance& require(const std::string& kind);

    void before_tick(uint64_t tick) const;
    void after_tick(uint64_t tick) const;
    void file_changed(const std::filesystem::path& file) const;

    /// Destroys them, last started first.
    void stop();

private:
    void start(const std::string& kind);
    template <class Entry, class... Args>
    void call_each(Entry tenon_service::*entry, const char* doing, Args... args) const;

    Engine* engine_;
    std::vector<std::unique_ptr<Instance>> running_;
    std::vector<Bound<tenon_service>> hooks_;
    std::vector<std::string> starting_;
};

} // namespace tenon::host
