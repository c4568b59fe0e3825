// For libFuzzer: see docs/voxels.md.

#include "exercise.hpp"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name.
extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
    std::string bytes(reinterpret_cast<const char*>(data), size);

    // Chance alone is slow to get past the greeting, so half of the inputs are changes to a visit.
    if (size > 0 && data[0] % 2 == 1) {
        static const std::string visit = voxels::test::sample_conversation();
        bytes.erase(0, 1).resize(std::max(bytes.size(), visit.size()));
        std::ranges::transform(visit, bytes, bytes.begin(), std::bit_xor<char>());
    } else {
        bytes.erase(0, 1);
    }
    voxels::test::exercise(bytes);
    return 0;
}
