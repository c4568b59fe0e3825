// A cache from a text and a key to a list of items. It has a bound, and allocates only at first.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

namespace tenon {

/// `Key` is 32-bit words with no padding. There are two generations: when the young one is full the
/// old one is dropped, and whatever is found in the old one moves to the young.
template <class Key, class Summary, class Item> class TextCache {
public:
    /// Valid until the cache is next used.
    struct Found {
        Summary summary;
        std::span<const Item> items;
    };

    /// A generation holds this many items, a power of two, and an eighth as many texts.
    explicit TextCache(size_t items) : most_items_(items) {}

    /// Calls `make(std::vector<Item>&)`, which appends and returns a Summary, unless it is cached.
    template <class Make> Found get(const Key& key, std::string_view text, Make&& make) {
        size_t hash = std::hash<std::string_view>()(text);
        for (const uint32_t word : std::bit_cast<std::array<uint32_t, sizeof key / 4>>(key)) {
            hash = hash * 31 + (word ^ word >> 16U);
        }
        if (const Entry* entry = young_.find(hash, key, text)) {
            return young_.view(*entry);
        }
        if (young_.entries.size() * 2 >= young_.slots.size() ||
            young_.items.size() >= most_items_ || young_.texts.size() >= 2 * most_items_) {
            std::swap(young_, old_);
            young_.restart(most_items_);
        }
        Entry entry{hash, key, {}, young_.texts.size(), text.size(), young_.items.size(), 0};
        if (const Entry* aged = old_.find(hash, key, text)) {
            const Found found = old_.view(*aged);
            young_.items.insert(young_.items.end(), found.items.begin(), found.items.end());
            entry.summary = found.summary;
        } else {
            entry.summary = make(young_.items);
        }
        entry.item_count = young_.items.size() - entry.first_item;
        return young_.view(young_.add(entry, text));
    }

    void clear() {
        if (!young_.slots.empty()) {
            young_.restart(most_items_);
            old_.restart(most_items_);
        }
    }

private:
    struct Entry {
        size_t hash;
        Key key;
        Summary summary;
        size_t first_byte, byte_count;
        size_t first_item, item_count;
    };

    struct Generation {
        void restart(size_t most_items) {
            slots.assign(most_items / 4, 0);
            entries.clear();
            texts.clear();
            items.clear();
            // With as much again for the entry that crosses the bound. Untouched, it costs nothing.
            entries.reserve(most_items / 8);
            texts.reserve(4 * most_items);
            items.reserve(2 * most_items);
        }

        [[nodiscard]] const Entry* find(size_t hash, const Key& key, std::string_view text) const {
            for (size_t at = hash; !slots.empty() && slots[at & (slots.size() - 1)] != 0; ++at) {
                const Entry& entry = entries[slots[at & (slots.size() - 1)] - 1];
                if (entry.hash == hash && entry.key == key &&
                    std::string_view(texts).substr(entry.first_byte, entry.byte_count) == text) {
                    return &entry;
                }
            }
            return nullptr;
        }

        const Entry& add(const Entry& entry, std::string_view text) {
            size_t at = entry.hash;
            while (slots[at & (slots.size() - 1)] != 0) {
                ++at;
            }
            texts += text;
            entries.push_back(entry);
            slots[at & (slots.size() - 1)] = static_cast<uint32_t>(entries.size());
            return entries.back();
        }

        [[nodiscard]] Found view(const Entry& entry) const {
            return {entry.summary, std::span(items).subspan(entry.first_item, entry.item_count)};
        }

        std::vector<uint32_t> slots; ///< An entry's index plus one, or 0.
        std::vector<Entry> entries;
        std::string texts;
        std::vector<Item> items;
    };

    size_t most_items_;
    Generation young_;
    Generation old_;
};

} // namespace tenon
