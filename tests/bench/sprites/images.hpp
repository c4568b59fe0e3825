// The scenes' images, as pixels and as files.
#pragma once

#include "scene.h"

#include <deque>
#include <functional>
#include <string>
#include <vector>

namespace bench {

enum class Look : uint8_t { Cutout, Square, Smoke };

class Images {
public:
    /// Each file's path starts with `prefix`.
    Images(std::string prefix, Look look, int side, int count, bool with_backdrop);

    std::vector<bench_image> sprites;
    bench_image atlas{};
    bench_image backdrop{};

private:
    struct Pixel {
        uint8_t r, g, b, a;
    };

    static Pixel paint(Look look, int side, int index, int x, int y);
    bench_image make(const std::string& name, int width, int height,
                     const std::function<Pixel(int, int)>& painter);

    std::string prefix_;
    std::deque<std::string> files_;
    std::deque<std::vector<Pixel>> pixels_;
};

} // namespace bench
