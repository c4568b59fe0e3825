// Which of many things are near enough to be worth testing.
#pragma once

#include <tenon/kit/physics/shapes.hpp>

#include <cstdint>
#include <vector>

namespace tenon {

/// Its answer follows from its argument alone. It is an object only to keep its memory, so that
/// once warm it allocates nothing.
class BroadPhase {
public:
    /// Two places in the list, the lower first.
    struct Pair {
        uint32_t first = 0;
        uint32_t second = 0;

        bool operator==(const Pair&) const = default;
    };

    static constexpr size_t most_pairs = 1U << 24U;

    /// Each pair of bounds that overlap or touch, once. It is valid until the next call. Throws if
    /// some bounds are inside out or not numbers, or if there are more than `most_pairs`.
    std::span<const Pair> pairs(std::span<const Bounds> all);

private:
    struct Key {
        uint32_t rank;
        uint32_t index;
    };

    struct Member {
        Bounds bounds;
        uint32_t index;
        bool carried; ///< It began in an earlier band.
    };

    void sort(std::vector<Key>& keys);
    void sweep_band();

    std::vector<Key> by_top_;
    std::vector<Key> by_left_;
    std::vector<Key> spare_keys_;
    std::vector<Member> band_;
    std::vector<Member> row_;
    std::vector<Pair> pairs_;
};

} // namespace tenon
