// Random numbers that are the same for a seed on every machine.
#pragma once

#include <tenon/fields.hpp>

namespace tenon {

/// SplitMix64.
class Random {
public:
    Random() = default;
    explicit Random(uint64_t seed) : state_(seed) {}

    uint64_t bits() {
        uint64_t mixed = state_ += 0x9E3779B97F4A7C15U;
        mixed = (mixed ^ (mixed >> 30U)) * 0xBF58476D1CE4E5B9U;
        mixed = (mixed ^ (mixed >> 27U)) * 0x94D049BB133111EBU;
        return mixed ^ (mixed >> 31U);
    }

    /// Any number from `low` to `high`. For a whole one use `below`.
    float between(float low, float high) {
        return low + (high - low) * static_cast<float>(bits() >> 40U) * 0x1p-24F;
    }

    /// From 0 to `count` - 1.
    uint32_t below(uint32_t count) { return static_cast<uint32_t>((bits() >> 32U) * count >> 32U); }

    void fields(Fields& keep) { keep("state", state_); }

private:
    uint64_t state_ = 0;
};

} // namespace tenon
