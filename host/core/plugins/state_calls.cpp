#include "core/plugins/state_calls.hpp"

#include "core/loop/simulation.hpp"
#include "core/state/reader.hpp"
#include "core/state/writer.hpp"

namespace tenon::host {
namespace {

Describe describe_state(const tenon_state& state) {
    return [&](const tenon_fields* visitor) { check(state.fields(state.object, visitor)); };
}

} // namespace

const tenon_archive archive_calls{
    .size = sizeof(tenon_archive),
    .reserved = 0,
    .store =
        [](const tenon_host* host, const tenon_state* state, tenon_bytes* bytes) {
            return guard(host, [&] {
                Engine& engine = Instance::of(host).engine();
                std::string archive =
                    std::move(engine.archive); // The fields may store something too.
                ArchiveWriter(handle_names(engine)).store(describe_state(*state), archive);
                engine.archive = std::move(archive);
                *bytes = chars_of(engine.archive);
            });
        },
    .restore =
        [](const tenon_host* host, const tenon_state* state, tenon_bytes bytes) {
            return guard(host, [&] {
                restore(view_of(bytes), describe_state(*state),
                        handle_names(Instance::of(host).engine()));
            });
        },
};

const tenon_facts fact_calls{
    .size = sizeof(tenon_facts),
    .reserved = 0,
    .replaying = [](const tenon_host* host) { return Instance::of(host).engine().sealed; },
    .record =
        [](const tenon_host* host, const char* name, tenon_bytes bytes) {
            return guard(host, [&] {
                if (const Simulation* running = Instance::of(host).engine().simulation) {
                    running->record_fact(name, view_of(bytes));
                }
            });
        },
    .recall =
        [](const tenon_host* host, const char* name, tenon_bytes* bytes) {
            const Simulation* running = Instance::of(host).engine().simulation;
            const std::string* fact = running != nullptr ? running->recall_fact(name) : nullptr;
            *bytes = fact != nullptr ? chars_of(*fact) : tenon_bytes{};
            return tenon_ok();
        },
};

HandleNames handle_names(Engine& engine) {
    const Bound<tenon_frames> canvas(engine.services.require("canvas"));
    return {std::bind_front(canvas.table->name_of, canvas.instance->self()),
            std::bind_front(canvas.table->find, canvas.instance->self())};
}

} // namespace tenon::host
