#include "ids.hpp"

#include <algorithm>

namespace tenon::menus {
namespace {

constexpr uint64_t scatter = 0x9E3779B97F4A7C15U;

} // namespace

Id Ids::claim(Id id) {
    if (2 * ++count_ > table_.size()) {
        std::vector<Entry> old(std::max<size_t>(64, 4 * table_.size()));
        old.swap(table_);
        for (const Entry& known : old) {
            if (known.claims != 0) {
                place_of(known.id) = known;
            }
        }
    }
    Entry& entry = place_of(id);
    entry.id = id;
    return id + entry.claims++ * scatter;
}

Ids::Entry& Ids::place_of(Id id) {
    const size_t mask = table_.size() - 1;
    size_t at = id * scatter >> 32U & mask;
    while (table_[at].claims != 0 && table_[at].id != id) {
        at = (at + 1) & mask;
    }
    return table_[at];
}

void Ids::clear() {
    std::ranges::fill(table_, Entry{});
    count_ = 0;
}

} // namespace tenon::menus
