#include "core/plugins/services.hpp"

#include "core/engine.hpp"
#include "core/names.hpp"
#include "core/plugins/fallback.hpp"

#include <algorithm>

namespace tenon::host {

bool runs_on_main_thread(std::string_view kind) {
    return kind == "window" || kind == "renderer" || kind == "input";
}

const Instance& Services::require(const std::string& kind) {
    for (const auto& service : running_) {
        if (service->kind() == kind) {
            return *service;
        }
    }
    if (std::ranges::count(starting_, kind) != 0) {
        throw failure("services require each other in a circle: {}, {}. Let one of them ask "
                      "later, in a hook.",
                      fmt::join(starting_, ", "), kind);
    }
    starting_.push_back(kind);
    try {
        start(kind);
    } catch (...) {
        starting_.pop_back();
        throw;
    }
    starting_.pop_back();
    return *running_.back();
}

void Services::start(const std::string& kind) {
    const auto create = [&](const Library& library) {
        auto service = std::make_unique<Instance>(library, kind, *engine_);
        if (library.find<tenon_service>() != nullptr) {
            hooks_.emplace_back(*service);
        }
        running_.push_back(std::move(service));
    };
    const Catalog& catalog = engine_->catalog;
    if (engine_->config.backends.contains(kind)) {
        start_first(kind, engine_->config, catalog, create);
    } else if (const auto file = catalog.find(kind)) {
        create(Library(*file));
    } else {
        throw mistake("{0}: the game needs a {1} service, and there is no {1}.so. Choose one "
                      "under [backends]: {1} = \"NAME\".\n{2}",
                      engine_->config.settings.origin, kind,
                      catalog.describe(catalog.names_of(kind)));
    }
}

template <class Entry, class... Args>
void Services::call_each(Entry tenon_service::*entry, const char* doing, Args... args) const {
    // NOLINTNEXTLINE(modernize-loop-convert): a hook may start another service.
    for (size_t i = 0, count = hooks_.size(); i < count; ++i) {
        Bound(hooks_[i]).call(entry, doing, args...);
    }
}

void Services::before_tick(uint64_t tick) const {
    call_each(&tenon_service::before_tick, "begin a tick", tick);
}

void Services::after_tick(uint64_t tick) const {
    call_each(&tenon_service::after_tick, "end a tick", tick);
}

void Services::file_changed(const std::filesystem::path& file) const {
    call_each(&tenon_service::file_changed, "reload a file", file.c_str());
}

void Services::stop() {
    hooks_.clear();
    while (!running_.empty()) {
        const std::unique_ptr<Instance> last = std::move(running_.back());
        running_.pop_back();
    }
}

} // namespace tenon::host
