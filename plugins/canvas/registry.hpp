// Resources of one kind, by name and by handle.
#pragma once

#include <tenon/error.hpp>

#include <fmt/format.h>

#include <unordered_map>

namespace tenon::canvas {

template <class Resource> class Registry {
public:
    struct Entry {
        std::string name;
        uint32_t id;
        Resource resource;
    };

    /// `kind` is a noun for messages.
    explicit Registry(const char* kind) : kind_(kind) {}

    /// These give null for what there is not. An entry stays where it is until it is erased.
    [[nodiscard]] Entry* find(uint32_t id) {
        const auto found = by_id_.find(id);
        return found != by_id_.end() ? &found->second : nullptr;
    }

    [[nodiscard]] Entry* find(std::string_view name) {
        const auto found = by_name_.find(name);
        return found != by_name_.end() ? found->second : nullptr;
    }

    [[nodiscard]] const char* name_of(uint32_t id) {
        const Entry* entry = find(id);
        return entry != nullptr ? entry->name.c_str() : nullptr;
    }

    Entry& at(uint32_t id) {
        Entry* entry = find(id);
        if (entry == nullptr) {
            throw Error(fmt::format("the {0} is empty or has been freed. Load or make the {0} "
                                    "before using it.",
                                    kind_));
        }
        return *entry;
    }

    /// Replaces what has this name, or else adds it. A new handle is a serial number times
    /// `serial_unit`, plus `low_bits`.
    Entry& put(std::string_view name, Resource resource, uint32_t serial_unit = 1,
               uint32_t low_bits = 0) {
        if (Entry* existing = find(name)) {
            existing->resource = std::move(resource);
            return *existing;
        }
        const uint32_t id = ++serial_ * serial_unit + low_bits;
        Entry& entry =
            by_id_.emplace(id, Entry{std::string(name), id, std::move(resource)}).first->second;
        by_name_.emplace(entry.name, &entry);
        return entry;
    }

    void erase(uint32_t id) {
        if (const Entry* entry = find(id)) {
            by_name_.erase(entry->name);
            by_id_.erase(id);
        }
    }

    template <class Visit> void for_each(Visit&& visit) {
        for (auto& [id, entry] : by_id_) {
            visit(entry);
        }
    }

private:
    const char* kind_;
    uint32_t serial_ = 0;
    std::unordered_map<uint32_t, Entry> by_id_;
    std::unordered_map<std::string_view, Entry*> by_name_;
};

} // namespace tenon::canvas
