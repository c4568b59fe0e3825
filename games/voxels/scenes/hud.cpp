#include "scenes/hud.hpp"

#include "scenes/player.hpp"

namespace voxels {
namespace {

constexpr size_t most_notices = 6;

void draw_sights(Canvas& canvas) {
    for (const Vec2 arm : {Vec2{8, 1}, Vec2{1, 8}}) {
        canvas.rect(tenon::Rect::at(canvas.size() / 2 - arm, arm * 2), {255, 255, 255, 220});
    }
}

void draw_cube(Canvas& canvas, Vec2 at, const Material& material) {
    const Vec2 left = at + Vec2{-15, -8};
    const Vec2 right = at + Vec2{15, -8};
    const Vec2 down{0, 17};
    canvas.polygon({at, left, at + Vec2{0, -16}, right}, material.top);
    canvas.polygon({at, at + down, left + down, left}, material.side.faded(0.85F));
    canvas.polygon({at, right, right + down, at + down}, material.side.faded(0.6F));
}

void draw_blocks(Canvas& canvas, Block in_hand) {
    constexpr int count = static_cast<int>(last_block);
    for (int number = 1; number <= count; ++number) {
        const auto block = static_cast<Block>(number);
        const Vec2 middle{canvas.size().x / 2 + 30 * static_cast<float>(2 * number - count - 1),
                          canvas.size().y - 44};
        const tenon::Rect slot = tenon::Rect::at(middle - Vec2{27, 27}, {54, 54});
        canvas.rect(slot, plate, {.radius = 8});
        draw_cube(canvas, middle, material_of(block));
        canvas.text(std::to_string(number), slot.corner() + Vec2{5, 2}, {.size = 11});
        if (block == in_hand) {
            canvas.rect(slot.inset(-2), {}, {.radius = 10, .outline = 3});
            draw_tag(canvas, material_of(block).name, middle - Vec2{0, 40}, {0.5F, 1});
        }
    }
}

} // namespace

void Hud::on_event(Event& event) {
    event.dispatch<PlayerJoined>(
        [&](const PlayerJoined& news) { notify(news.player.text() + " joined"); });
    event.dispatch<PlayerLeft>(
        [&](const PlayerLeft& news) { notify(news.player.text() + " left"); });
    event.dispatch<SpawnWanted>([&](SpawnWanted) {
        notify("WASD walks and Space jumps. The left button digs, and the right one builds.");
    });
}

void Hud::notify(std::string text) {
    if (notices_.size() == most_notices) {
        notices_.erase(notices_.begin());
    }
    notices_.push_back({std::move(text)});
}

void Hud::update(Tick& tick) {
    for (Notice& notice : notices_) {
        notice.seconds_left -= tick.dt;
    }
    std::erase_if(notices_, [](const Notice& notice) { return notice.seconds_left <= 0; });
}

void Hud::draw(Canvas& canvas) const {
    if (const Player& player = *scenes().find<Player>(); player.spawned()) {
        draw_sights(canvas);
        draw_blocks(canvas, player.in_hand());
    }
    for (Vec2 place{canvas.size().x - 20, 20}; const Notice& notice : notices_) {
        draw_tag(canvas, notice.text, place, {1, 0}, notice.seconds_left);
        place.y += 36;
    }
}

} // namespace voxels
