#include "space.hpp"

#include "menus.hpp"

#include <tenon/audio.hpp>
#include <tenon/storage.hpp>

#include <algorithm>

namespace asteroids {

using tenon::Place;
using tenon::Storage;

void Settings::fields(Fields& keep) {
    keep("music", music);
    keep("effects", effects);
    keep("glow", glow);
    keep("fullscreen", fullscreen);
    keep("name", name);
}

void Score::fields(Fields& keep) {
    keep("name", name);
    keep("points", points);
    keep("wave", wave);
}

void Space::init(Tick& tick) {
    const Storage storage(tick.host, Place::Settings);
    trouble = storage.load("settings", settings).error;
    trouble += storage.load_bindings().error;
    trouble += Storage(tick.host).load("scores", scores).error;
    if (settings.fullscreen) {
        tick.host.display().set_fullscreen(true);
    }
    set_volumes(tick);
    tenon::Audio(tick.host).play_music("music.wav", {.fade = 2});
    scenes().push<Title>();
}

void Space::set_volumes(Tick& tick) const {
    const tenon::Audio audio(tick.host);
    audio.set_volume(tenon::AudioGroup::Music, settings.music);
    audio.set_volume(tenon::AudioGroup::Effects, settings.effects);
}

void Space::store_settings(Tick& tick) {
    set_volumes(tick);
    const Storage storage(tick.host, Place::Settings);
    trouble = storage.save("settings", settings).error;
    trouble = trouble.empty() ? storage.save_bindings().error : trouble;
}

bool Space::is_high(int points) const {
    return points > 0 && (scores.size() < most_scores || points > scores.back().points);
}

void Space::enter(Tick& tick, const Score& score) {
    scores.insert(std::ranges::upper_bound(scores, score.points, std::greater(), &Score::points),
                  score);
    scores.resize(std::min(scores.size(), most_scores));
    store_settings(tick);
    trouble = Storage(tick.host).save("scores", scores).error;
}

void Space::draw(Canvas& canvas) const {
    canvas.clear({7, 9, 20});
    canvas.effect("bloom", "enabled", settings.glow ? 1 : 0);
    tenon::Random sky(1);
    for (int i = 0; i < 160; ++i) {
        const Vec2 position{sky.between(0, field.x), sky.between(0, field.y)};
        const float size = sky.between(0.12F, 0.4F);
        canvas.image("glow.png", position,
                     {.scale = {size, size}, .tint = Color{190, 205, 255}.faded(2 * size)});
    }
}

void Space::fields(Fields& keep) {
    keep("settings", settings);
    keep("scores", scores);
    keep("trouble", trouble);
}

} // namespace asteroids
