// The sprite scenes' images.
#pragma once

#include "common/paintings.hpp"

namespace bench {

enum class Look : uint8_t { Cutout, Square, Smoke };

class Images {
public:
    /// Each file's name starts with `prefix`.
    Images(const std::string& prefix, Look look, int side, int count, bool with_backdrop);

    std::vector<bench_image> sprites;
    bench_image atlas{};
    bench_image backdrop{};

private:
    Paintings paintings_;
};

} // namespace bench
