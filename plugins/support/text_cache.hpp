// A cache from a text and a key to a list of items. It has a bound, which rises to twice what
// one frame needs.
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

    /// A generation usually holds this many items, a power of two, or an eighth as many texts.
    explicit TextCache(size_t items) : usual_(items) {}

    /// Calls `make(std::vector<Item>&)`, which appends and returns a Summary, unless it is cached.
    template <class Make> Found get(const Key& key, std::string_view text, Make&& make) {
        size_t hash = std::hash<std::string_view>()(text);
        for (const uint32_t word : std::bit_cast<std::array<uint32_t, sizeof key / 4>>(key)) {
            hash = hash * 31 + (word ^ word >> 16U);
        }
        if (const Entry* entry = young_.find(hash, key, text)) {
            return young_.view(*entry);
        }
        if (young_.slots.empty() || young_.weight() >= most_in_a_frame * usual_) {
            age();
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

    /// Between frames, or whatever else repeats. Were a generation to end within one, a frame that
    /// needs more than two would find nothing again.
    void trim() {
        needed_ = needed_ == 0 ? young_.weight() : needed_;
        if (young_.weight() >= std::max(usual_, 2 * needed_)) {
            age();
        }
    }

    void clear() {
        if (!young_.slots.empty()) {
            age();
            age();
        }
    }

private:
    static constexpr size_t most_in_a_frame = 32; ///< Times the usual.

    struct Entry {
        size_t hash;
        Key key;
        Summary summary;
        size_t first_byte, byte_count;
        size_t first_item, item_count;
    };

    struct Generation {
        void restart(size_t usual) {
            slots.assign(std::max(usual / 2, std::bit_ceil(2 * entries.size())), 0);
            entries.clear();
            texts.clear();
            items.clear();
            // With as much again for the frame that crosses the bound. Untouched, it costs nothing.
            entries.reserve(usual / 4);
            texts.reserve(4 * usual);
            items.reserve(2 * usual);
        }

        [[nodiscard]] size_t weight() const {
            return std::max({items.size(), 8 * entries.size(), texts.size() / 2});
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
            texts += text;
            entries.push_back(entry);
            size_t unslotted = entries.size() - 1;
            if (2 * entries.size() > slots.size()) {
                slots.assign(2 * slots.size(), 0);
                unslotted = 0;
            }
            while (unslotted < entries.size()) {
                size_t at = entries[unslotted].hash;
                while (slots[at & (slots.size() - 1)] != 0) {
                    ++at;
                }
                slots[at & (slots.size() - 1)] = static_cast<uint32_t>(++unslotted);
            }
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

    void age() {
        std::swap(young_, old_);
        young_.restart(usual_);
        needed_ = 0;
    }

    size_t usual_;
    size_t needed_ = 0; ///< The weight of the young generation's first frame, or 0.
    Generation young_;
    Generation old_;
};

} // namespace tenon
