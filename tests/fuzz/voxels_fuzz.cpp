// All that the voxel game's server and client read from the network.

#include "fuzz/harness.hpp"
#include "games/voxels/exercise.hpp"

namespace tenon::fuzz {

std::vector<std::string> seeds() {
    return {voxels::test::sample_conversation()};
}

void read(std::string_view bytes) {
    voxels::test::exercise(bytes);
}

} // namespace tenon::fuzz
