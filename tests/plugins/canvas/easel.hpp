// The real canvas and OpenGL renderer, with each step of a frame in the test's hands.
#pragma once

#include "support/stage.hpp"

#include <tenon/frames.h>

#include <algorithm>
#include <random>

namespace tenon::test {

constexpr Color white{255, 255, 255};
constexpr Color black{0, 0, 0};
constexpr Color red{255, 0, 0};
constexpr Color green{0, 255, 0};
constexpr Color blue{0, 0, 255};

using Drawing = std::function<void(Canvas&)>;

class Easel {
public:
    /// `files` are written to the game's folder before it starts.
    explicit Easel(const Words& settings = {},
                   const std::vector<std::pair<std::string, std::string>>& files = {});

    /// All of the steps below.
    Pixels draw(const Drawing& drawing);

    void begin() const;
    [[nodiscard]] Canvas canvas() const;
    // NOLINTNEXTLINE(modernize-use-nodiscard): some tests want only its failure.
    const tenon_packet& record(const Drawing& drawing) const;
    Pixels render(const tenon_packet& packet);
    void recycle(const tenon_packet& packet) const;

    /// Tells the canvas of a file in the game's folder. Throws if it cannot use it.
    void changed(const fs::path& name) const;

    /// Calls an entry of the canvas's tenon_frames.
    // NOLINTBEGIN(modernize-use-nodiscard): some entries give nothing.
    template <class Entry, class... Args>
    auto call(Entry tenon_frames::*entry, Args... args) const {
        return (frames_.table->*entry)(frames_.instance, args...);
    }
    // NOLINTEND(modernize-use-nodiscard)

    /// A new image of one colour.
    Image square(int32_t side, Color color);

    Scratch folder;
    Script game;
    Stage stage;
    Images images;
    Fonts fonts{images.abi()};
    Meshes meshes{images.abi()};
    Batches batches{images.abi()};

    Vec2 size{64, 64};   ///< Of the frame, in the game's units.
    Vec2 output{64, 64}; ///< In pixels.
    uint32_t draw_calls = 0;

private:
    Peer<tenon_frames> frames_;
    int squares_ = 0;
};

/// Seeded alike in every run.
class Dice {
public:
    float between(float low, float high) {
        return std::uniform_real_distribution<float>(low, high)(engine_);
    }
    int below(int limit) { return std::uniform_int_distribution<int>(0, limit - 1)(engine_); }
    Vec2 point(float low, float high) { return {between(low, high), between(low, high)}; }
    Color color() { return {uint8_t(below(256)), uint8_t(below(256)), uint8_t(below(256))}; }

private:
    std::mt19937 engine_{7};
};

/// The sum of the red channel, in whole pixels.
double ink(const Pixels& pixels);

/// Around the pixels that are not black.
Rect inked(const Pixels& pixels);

testing::AssertionResult near(Rgba seen, Color wanted, int tolerance = 1);

/// Whether no more than `strays` pixels differ by more than `tolerance`.
testing::AssertionResult alike(const Pixels& a, const Pixels& b, int tolerance = 1, int strays = 0);

} // namespace tenon::test

namespace tenon {

std::ostream& operator<<(std::ostream& stream, Rect area);

} // namespace tenon
