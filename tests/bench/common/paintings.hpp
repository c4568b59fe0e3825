// A scene's images, as pixels and as files in the folder BENCH_IMAGES.
#pragma once

#include "common/stage.h"

#include <algorithm>
#include <deque>
#include <functional>
#include <string>
#include <vector>

namespace bench {

struct Pixel {
    uint8_t r, g, b, a;
};

inline uint8_t level(double share) {
    return static_cast<uint8_t>(std::clamp(share, 0.0, 1.0) * 255);
}

class Paintings {
public:
    /// It lives as long as this object.
    bench_image make(const std::string& name, int width, int height,
                     const std::function<Pixel(int, int)>& painter);

private:
    std::deque<std::string> files_;
    std::deque<std::vector<Pixel>> pixels_;
};

} // namespace bench
