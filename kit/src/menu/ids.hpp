// What a control is known by from one pass to the next.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

namespace tenon::menus {

using Id = uint64_t;

/// The ids of one pass. Unlike a std::map, it allocates nothing once it has grown.
class Ids {
public:
    /// `id` the first time, and then others that follow from it.
    Id claim(Id id);
    void clear();

private:
    struct Entry {
        Id id = 0;
        uint64_t claims = 0;
    };

    Entry& place_of(Id id);

    std::vector<Entry> table_;
    size_t count_ = 0;
};

} // namespace tenon::menus
