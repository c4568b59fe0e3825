#include "core/plugins/instance.hpp"

#include "core/engine.hpp"
#include "core/names.hpp"
#include "core/plugins/host_calls.hpp"
#include "core/report.hpp"

#include <cstring>

namespace tenon::host {
namespace {

constexpr std::align_val_t alignment{64};

} // namespace

Instance::Instance(Library library, std::string kind, Engine& engine)
    : library_(std::move(library)), kind_(std::move(kind)), is_game_(kind_ == "game"),
      engine_(&engine), host_(host_calls()) {
    host_.context = this;
    host_.game = keep(lower(std::filesystem::path(engine.config.module.name).stem().string()));
    host_.assets = keep((engine.config.folder / "assets").string());
    host_.seed = engine.seed;
    host_.profiler = engine.profiler;

    const tenon_plugin& plugin = library_.plugin();
    memory_.reset(operator new(plugin.instance_size, alignment));
    std::memset(self(), 0, plugin.instance_size);
    const tenon_status status =
        plugin.create != nullptr ? plugin.create(self(), &host_) : tenon_ok();
    if (status.code != TENON_OK) {
        unsubscribe();
        fail(status, "start");
    }
}

Instance::~Instance() {
    unsubscribe();
    if (library_.plugin().destroy != nullptr) {
        library_.plugin().destroy(self());
    }
}

void Instance::unsubscribe() const {
    if (!runs_on_main_thread(kind_)) {
        engine_->bus.unsubscribe_all(this);
    }
}

const char* Instance::keep(std::string text) {
    return kept_.insert(std::move(text)).first->c_str();
}

void Instance::fail(tenon_status status, const char* doing) const {
    const char* message = status.message != nullptr ? status.message : "it gave no reason";
    if (status.code == TENON_BAD_SETTING) {
        throw Error(message, status.code);
    }
    throw Error(fmt::format("{} failed to {}: {}", library_.name(), doing, message), status.code);
}

void Instance::Free::operator()(void* memory) const {
    operator delete(memory, alignment);
}

} // namespace tenon::host
