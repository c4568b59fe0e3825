// Events in order, each copied into one growing block of memory.
#pragma once

#include <tenon/envelope.hpp>

#include <algorithm>
#include <vector>

namespace tenon::host {

/// Who an event came from, which decides whether it is normalised and whether it is recorded.
enum class Origin : uint8_t { Input, Service, Game, Host };

class EventQueue {
public:
    /// Its payload follows it in memory.
    struct alignas(8) Entry {
        uint32_t type;
        uint32_t size;
        uint32_t slot; ///< The type's: see EventType.
        Origin origin;

        [[nodiscard]] tenon_event event() const { return {type, size, this + 1}; }
    };

    class Iterator {
    public:
        explicit Iterator(const uint64_t* at) : at_(at) {}

        const Entry& operator*() const { return *reinterpret_cast<const Entry*>(at_); }
        void operator++() { at_ += words_for((**this).size); }
        bool operator==(const Iterator&) const = default;

    private:
        const uint64_t* at_;
    };

    void push(const tenon_event& event, uint32_t slot, Origin origin) {
        if (!has_room_for(event)) {
            words_.resize(2 * (used_ + words_for(event.size)));
        }
        std::copy_n(static_cast<const char*>(event.payload), event.size, add(event, slot, origin));
    }

    /// Most payloads are a few numbers, for which calling memcpy costs more than the copying.
    static bool is_small(uint32_t size) { return size <= 32 && size % 4 == 0; }

    /// For one of those. It calls nothing, and so is false if the queue would have to grow.
    bool push_small(const tenon_event& event, uint32_t slot, Origin origin) {
        if (!has_room_for(event)) [[unlikely]] {
            return false;
        }
        const auto* const from = static_cast<const char*>(event.payload);
        const uint32_t size = event.size;
        char* const to = add(event, slot, origin);
        // Four bytes at a time, as they were just written: a wider read would wait for those
        // writes.
        for (uint32_t at = 0; at < size; at += 4) {
            std::memcpy(to + at, from + at, 4);
        }
        return true;
    }

    void push(const Entry& entry) { push(entry.event(), entry.slot, entry.origin); }

    /// For a built-in event, whose slot is its type.
    void push_input(const tenon_event& event) { push(event, event.type, Origin::Input); }

    /// Keeps the memory.
    void clear() { used_ = 0; }

    [[nodiscard]] size_t count(Origin origin) const {
        size_t found = 0;
        for (const Entry& entry : *this) {
            found += entry.origin == origin ? 1 : 0;
        }
        return found;
    }

    [[nodiscard]] size_t bytes() const { return used_ * sizeof(uint64_t); }
    [[nodiscard]] Iterator begin() const { return Iterator(words_.data()); }
    [[nodiscard]] Iterator end() const { return Iterator(words_.data() + used_); }

private:
    [[nodiscard]] bool has_room_for(const tenon_event& event) const {
        return used_ + words_for(event.size) <= words_.size();
    }

    /// Returns where its payload goes.
    char* add(const tenon_event& event, uint32_t slot, Origin origin) {
        const Entry entry{event.type, event.size, slot, origin};
        uint64_t* const at = words_.data() + used_;
        used_ += words_for(entry.size);
        at[words_for(entry.size) - 1] = 0;
        return reinterpret_cast<char*>(new (at) Entry(entry) + 1);
    }

    /// Always leaves room for the zero byte that follows a payload.
    static size_t words_for(uint32_t size) { return (sizeof(Entry) + size) / sizeof(uint64_t) + 1; }

    std::vector<uint64_t> words_;
    size_t used_ = 0;
};

} // namespace tenon::host
