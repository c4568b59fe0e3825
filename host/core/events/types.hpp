// What the host knows of each event type: its name, and the fields of its payload.
#pragma once

#include "core/field_kinds.hpp"

#include <tenon/bus.h>

#include <array>
#include <atomic>
#include <deque>
#include <mutex>
#include <set>
#include <string>
#include <vector>

namespace tenon::host {

struct EventField {
    enum class Presence : uint8_t {
        Required,
        Optional, ///< A replay may leave it out.
        IfSet,    ///< A trace leaves it out too, when it is zero.
    };

    std::string name;
    uint32_t kind = 0;
    uint32_t offset = 0;
    Presence presence = Presence::Required;
    uint32_t count = 1; ///< 0 for a tail.

    bool operator==(const EventField&) const = default;
};

struct EventType {
    uint32_t id = 0;
    std::string name{};
    uint32_t size = 0; ///< Without the tail.
    std::vector<EventField> fields{};
    bool has_tail = false;
    uint32_t slot = id; ///< A small number of its own, for tables.

    [[nodiscard]] bool built_in() const { return slot == id; }
};

class EventTypes {
public:
    static constexpr size_t max_types = 1024;

    /// Starts with the built-in types.
    EventTypes();

    /// From any thread. Throws if the definition is wrong, or disagrees with an earlier one.
    const EventType& define(const tenon_event_type& type, bool by_the_game);
    const EventType& define(EventType type, bool by_the_game);

    /// Lets a new build of the game give another layout to the types that only the game defines.
    void open_to_revision();
    void undo_revision();
    [[nodiscard]] bool is_open_to_revision(uint32_t id) const;

    /// From any thread, without a lock. Null for an unknown id.
    [[nodiscard]] const EventType* find(uint32_t id) const {
        for (size_t at = id;; ++at) {
            const EventType* type = table_[at % table_.size()].load(std::memory_order_acquire);
            if (type == nullptr || type->id == id) {
                return type;
            }
        }
    }

    [[nodiscard]] std::vector<std::string> names() const;

private:
    /// In place of the type with its id, if there is one.
    const EventType& publish(const EventType& type);

    mutable std::mutex mutex_;
    std::deque<EventType> types_;
    std::deque<EventType> revisions_;
    std::vector<const EventType*> revised_; ///< As they were before this build.
    std::set<uint32_t> of_the_game_;
    std::set<uint32_t> open_;
    std::array<std::atomic<const EventType*>, 4 * max_types> table_{};
};

} // namespace tenon::host
