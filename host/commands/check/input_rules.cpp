#include "commands/check/rules.hpp"
#include "core/events/built_in.hpp"
#include "core/report.hpp"

#include <cmath>
#include <thread>

namespace tenon::host {
namespace {

using namespace std::chrono_literals;

/// Throws the first complaint about the built-in events of a tenth of a second.
void listen(const RunningSource& source,
            const std::function<std::string(const BuiltIn&, const tenon_event&)>& complaint) {
    std::string first;
    for (int polls = 0; polls < 10 && first.empty(); ++polls) {
        source.poll([&](const tenon_event& event) {
            if (first.empty() && event.type >= 1 && event.type <= built_in_events().size()) {
                first = complaint(built_in_events()[event.type - 1], event);
            }
        });
        std::this_thread::sleep_for(10ms);
    }
    if (!first.empty()) {
        throw Error(first);
    }
}

bool has_sound_values(const EventType& type, const tenon_event& event) {
    for (const EventField& field : type.fields) {
        float value = 0;
        if (field.kind == TENON_FIELD_FLOAT) {
            std::memcpy(&value, static_cast<const char*>(event.payload) + field.offset,
                        sizeof value);
        }
        if (!std::isfinite(value)) {
            return false;
        }
    }
    if (event.type == GamepadAxis::type) {
        const auto [pad, axis, value] = unwrap<GamepadAxis>(event);
        constexpr float slack = 0.01F;
        return value <= 1 + slack && value >= (axis < PadAxis::LeftTrigger ? -1.0F : 0.0F) - slack;
    }
    return event.type != Resized::type || is_usable(unwrap<Resized>(event));
}

void polls_without_blocking(const Subject& subject) {
    const RunningSource source(subject);
    constexpr int polls = 21;
    int slow = 0;
    for (int poll = 0; poll < polls; ++poll) {
        const auto start = std::chrono::steady_clock::now();
        source.poll([](const tenon_event& /*event*/) {});
        slow += std::chrono::steady_clock::now() - start > 10ms ? 1 : 0;
    }
    if (slow > polls / 2) {
        throw failure(
            "most polls take over 10 ms. Take what is pending, and do not wait for more.");
    }
}

void pushes_sound_events(const Subject& subject) {
    listen(RunningSource(subject), [](const BuiltIn& known, const tenon_event& event) {
        if (find_built_in(event) == nullptr) {
            return fmt::format("a {} has {} bytes, and needs {}.", known.type.name, event.size,
                               known.type.size);
        }
        return has_sound_values(known.type, event)
                   ? ""
                   : fmt::format("a {} has a value out of range.", known.type.name);
    });
}

void keeps_to_its_capabilities(const Subject& subject) {
    const RunningSource source(subject);
    const uint32_t declared = Bound<tenon_input>(source.instance()).table->capabilities;
    listen(source, [&](const BuiltIn& known, const tenon_event& /*event*/) {
        return (known.capability & ~declared) == 0
                   ? ""
                   : fmt::format("it pushes {}, which the host will drop. Add the capability.",
                                 known.type.name);
    });
}

} // namespace

std::span<const Rule> input_rules() {
    static constexpr std::array rules{
        Rule{"polls without blocking", polls_without_blocking},
        Rule{"pushes whole events with sound values", pushes_sound_events},
        Rule{"declares each kind of event that it pushes", keeps_to_its_capabilities},
    };
    return rules;
}

} // namespace tenon::host
