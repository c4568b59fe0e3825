// Sweep and prune, in bands from top to bottom. A band takes the next bounds in order of their
// tops, and carries over the earlier ones that reach into it. It is cut by count and not by height,
// so no cell size has to suit the world, and what is swept at once fits in the cache.

#include <tenon/error.hpp>
#include <tenon/kit/physics/broad_phase.hpp>

#include <algorithm>
#include <bit>
#include <numeric>

namespace tenon {
namespace {

constexpr size_t smallest_band = 256;

/// A whole number that sorts as the float does.
uint32_t rank_of(float value) {
    const auto bits = std::bit_cast<uint32_t>(value);
    return bits ^ (bits >> 31U != 0 ? ~0U : 1U << 31U);
}

} // namespace

std::span<const BroadPhase::Pair> BroadPhase::pairs(std::span<const Bounds> all) {
    by_top_.resize(all.size());
    for (uint32_t i = 0; i < all.size(); ++i) {
        if (!(all[i].low.x <= all[i].high.x && all[i].low.y <= all[i].high.y)) {
            throw Error("bounds number " + std::to_string(i) +
                        " are inside out, or not numbers. Keep `low` above and left of `high`.");
        }
        by_top_[i] = {rank_of(all[i].low.y), i};
    }
    sort(by_top_);

    pairs_.clear();
    row_.clear();
    for (std::span<const Key> rest = by_top_; !rest.empty();) {
        const float top = all[rest[0].index].low.y;
        band_.clear();
        for (const Member& member : row_) {
            if (member.bounds.high.y >= top) {
                band_.push_back({member.bounds, member.index, true});
            }
        }
        // With four times as many new as carried, carrying is at most a fifth of the work.
        const size_t count = std::min(rest.size(), std::max(smallest_band, 4 * band_.size()));
        for (const Key key : rest.first(count)) {
            band_.push_back({all[key.index], key.index, false});
        }
        rest = rest.subspan(count);
        sweep_band();
    }
    return pairs_;
}

void BroadPhase::sweep_band() {
    by_left_.resize(band_.size());
    for (uint32_t i = 0; i < band_.size(); ++i) {
        by_left_[i] = {rank_of(band_[i].bounds.low.x), i};
    }
    sort(by_left_);
    row_.resize(band_.size());
    std::ranges::transform(by_left_, row_.begin(), [&](Key key) { return band_[key.index]; });

    for (auto a = row_.begin(); a != row_.end(); ++a) {
        for (auto b = a + 1; b != row_.end() && b->bounds.low.x <= a->bounds.high.x; ++b) {
            const bool meet = std::max(a->bounds.low.y, b->bounds.low.y) <=
                              std::min(a->bounds.high.y, b->bounds.high.y);
            if (meet && !(a->carried && b->carried)) {
                if (pairs_.size() == most_pairs) {
                    throw Error("more than " + std::to_string(most_pairs) +
                                " pairs of bounds overlap. Spread them out, or leave out those "
                                "that need no test.");
                }
                pairs_.push_back({std::min(a->index, b->index), std::max(a->index, b->index)});
            }
        }
    }
}

/// By rank, a byte at a time, keeping the order of equals.
void BroadPhase::sort(std::vector<Key>& keys) {
    spare_keys_.resize(std::max(spare_keys_.size(), keys.size()));
    std::span<Key> from = keys;
    std::span<Key> to(spare_keys_.data(), keys.size());
    std::array<std::array<uint32_t, 256>, 4> places{};
    for (const Key key : keys) {
        for (unsigned byte = 0; byte < 4; ++byte) {
            ++places[byte][key.rank >> 8 * byte & 0xFFU];
        }
    }
    for (unsigned byte = 0; byte < 4; ++byte) {
        std::array<uint32_t, 256>& place = places[byte];
        std::exclusive_scan(place.begin(), place.end(), place.begin(), 0U);
        for (const Key key : from) {
            to[place[key.rank >> 8 * byte & 0xFFU]++] = key;
        }
        std::swap(from, to);
    }
}

} // namespace tenon
