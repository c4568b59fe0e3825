// Pictures that a test makes, reads and compares.
#pragma once

#include "support/scratch.hpp"

#include <functional>
#include <iosfwd>
#include <vector>

namespace tenon::test {

/// With straight alpha.
struct Rgba {
    uint8_t r = 0;
    uint8_t g = 0;
    uint8_t b = 0;
    uint8_t a = 255;

    bool operator==(const Rgba&) const = default;
};

struct Pixels {
    Pixels() = default;
    Pixels(int columns, int rows, const std::function<Rgba(int x, int y)>& paint);
    Pixels(int columns, int rows, Rgba all);

    /// Throws unless it is a PNG.
    static Pixels read(const fs::path& file);

    /// Makes the folders on the way too.
    void write(const fs::path& file) const;

    [[nodiscard]] Rgba at(int x, int y) const { return values.at(size_t(y) * width + x); }
    [[nodiscard]] size_t count(Rgba colour) const;
    bool operator==(const Pixels&) const = default;

    int width = 0;
    int height = 0;
    std::vector<Rgba> values;
};

std::ostream& operator<<(std::ostream& stream, Rgba colour);
std::ostream& operator<<(std::ostream& stream, const Pixels& pixels);

} // namespace tenon::test
