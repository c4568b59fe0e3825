// What lasts as long as the program: the stars, the music, and what the player has stored.
#pragma once

#include "body.hpp"

#include <tenon/kit/scenes.hpp>

namespace asteroids {

struct Settings {
    float music = 0.6F;
    float effects = 0.8F;
    bool glow = true;
    bool fullscreen = false;
    std::string name = "ACE";

    void fields(Fields& keep);
};

struct Score {
    std::string name;
    int points = 0;
    int wave = 0;

    void fields(Fields& keep);
};

struct Space final : tenon::Scene {
    static constexpr size_t most_scores = 8;

    Settings settings;
    std::vector<Score> scores; ///< The best first.
    std::string trouble;       ///< Why something could not be loaded or saved.

    void init(Tick& tick) override;
    void draw(Canvas& canvas) const override;
    void fields(Fields& keep) override;

    /// Applies the volumes, and saves the settings and bindings.
    void store_settings(Tick& tick);
    void enter(Tick& tick, const Score& score);
    [[nodiscard]] bool is_high(int points) const;

private:
    void set_volumes(Tick& tick) const;
};

} // namespace asteroids
